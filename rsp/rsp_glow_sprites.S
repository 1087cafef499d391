## rspasm stamp: source=e6583165 assembly=ae55a1c1
## Auto-generated file, transpiled with RSPL
#define CHUNK_LENGTH 511
#define LOOK_LENGTH 15
#define MATERIAL_WORDS_LENGTH 111
#define LOOK_BYTES 16
#define MATERIAL_WORD_BYTES 112
#define GRID_BYTES 1440
#define SLOT_BYTES 1024
#define RING_MASK 3072
#define REPORT_AT 4096
#define LONGEST_STREAK 24
#define CONTESTED 16
#define RDP_BUFFER_QUEUED 0x600
#define SIGNAL_1 0x100
#define SET_SIGNAL_1 0x1000
#define TRIANGLE 3
#include <rsp_queue.inc>

.set noreorder
.set noat
.set nomacro

#undef zero
#undef at
#undef v0
#undef v1
#undef a0
#undef a1
#undef a2
#undef a3
#undef t0
#undef t1
#undef t2
#undef t3
#undef t4
#undef t5
#undef t6
#undef t7
#undef s0
#undef s1
#undef s2
#undef s3
#undef s4
#undef s5
#undef s6
#undef s7
#undef t8
#undef t9
#undef k0
#undef k1
#undef gp
#undef sp
#undef fp
#undef ra
.equ hex.$zero, 0
.equ hex.$at, 1
.equ hex.$v0, 2
.equ hex.$v1, 3
.equ hex.$a0, 4
.equ hex.$a1, 5
.equ hex.$a2, 6
.equ hex.$a3, 7
.equ hex.$t0, 8
.equ hex.$t1, 9
.equ hex.$t2, 10
.equ hex.$t3, 11
.equ hex.$t4, 12
.equ hex.$t5, 13
.equ hex.$t6, 14
.equ hex.$t7, 15
.equ hex.$s0, 16
.equ hex.$s1, 17
.equ hex.$s2, 18
.equ hex.$s3, 19
.equ hex.$s4, 20
.equ hex.$s5, 21
.equ hex.$s6, 22
.equ hex.$s7, 23
.equ hex.$t8, 24
.equ hex.$t9, 25
.equ hex.$k0, 26
.equ hex.$k1, 27
.equ hex.$gp, 28
.equ hex.$sp, 29
.equ hex.$fp, 30
.equ hex.$ra, 31
#define vco 0
#define vcc 1
#define vce 2

.data
  RSPQ_BeginOverlayHeader
    RSPQ_DefineCommand GlowSprites, 8
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    CONSTANTS: .half 7, 32640, 65504, 61440, 65528, 65534, 3, 224
    .align 4
    LANE_NUMBERS: .half 0, 1, 2, 3, 4, 5, 6, 7
    .align 4
    CELL_MULTIPLES: .half 0, 0, 0, 65535, 1, 8, 4, 0
    .align 4
    COLOR_LANES: .half 255, 255, 255, 0, 0, 0, 0, 0

.bss
  TEMP_STATE_MEM_START:
    .align 4
    GRID: .ds.b 1440
    .align 4
    CHUNK: .ds.b 512
    .align 4
    COMMANDS: .ds.b 704
    LAST_SHAPE: .ds.b 320
    .align 4
    SCRATCH: .ds.b 144
    .align 4
    LOOK: .ds.b 16
    .align 4
    HEADER: .ds.b 32
    .align 3
    REPORT: .ds.b 8
    .align 2
    RING: .ds.b 4
    .align 2
    SYNC_END: .ds.b 4
    .align 2
    CHUNK_AT: .ds.b 4
    .align 2
    ANY_WAITING: .ds.b 4
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

Read:
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:99   |      ^ | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:100  |      2 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_READ                            ## L:101  |    **5 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Read_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:75   |      6 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Read_0001                    ## L:69   |    **9 | asm("## fence");
  nop                                                ## L:69   |    *11 | asm("## fence");
  LABEL_Read_0002:
  jr $ra                                             ## L:70   |     12 | }
  nop                                                ## L:70   |    *14 | }
Flush:
  ori $t0, $zero, %lo(COMMANDS)                      ## L:222  |      ^ | u32<$t0> buffer = COMMANDS;
  subu $t1, $s7, $t0                                 ## L:223  |      2 | u32<$t1> bytes = out - buffer;
  beq $t1, $zero, LABEL_Flush_0003                   ## L:225  |      3 | if(bytes != 0) {
  lw $t2, %lo(RING + 0)                              ## L:224  |     *5 | u32<$t2> address = load(RING);
  addu $t2, $t2, $k1                                 ## L:226  |    **8 | address += slot;
  addiu $v0, $t1, 65535                              ## L:227  |      9 | temp = bytes - 1;
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:107  |     10 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:108  |     11 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:109  |   **14 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $k1, $k1, 1024                               ## L:229  |     15 | slot += 1024;
  andi $k1, $k1, 3072                                ## L:230  |     16 | slot &= 3072;
  addu $t1, $t1, $t2                                 ## L:231  |     17 | bytes += address;
  or $s7, $zero, $t0                                 ## L:232  |     18 | out = buffer;
  LABEL_Flush_0004:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:75   |     19 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Flush_0004                   ## L:69   |   **22 | asm("## fence");
  nop                                                ## L:69   |    *24 | asm("## fence");
  LABEL_Flush_0006:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:186  |      0 | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:187  |     25 | temp &= 0x600;
  bne $v0, $zero, LABEL_Flush_0006                   ## L:187  |     26 | temp &= 0x600;
  nop                                                ## L:187  |    *28 | temp &= 0x600;
  LABEL_Flush_0007:
  mtc0 $t2, COP0_DP_START                            ## L:189  |     29 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  mtc0 $t1, COP0_DP_END                              ## L:191  |     30 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Flush_0003:
  jr $ra                                             ## L:70   |     31 | }
  nop                                                ## L:70   |    *33 | }
Drain:
  or $t3, $zero, $ra                                 ## L:269  |      ^ | u32<$t3> caller = RA;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  jal Flush                                          ## L:271  |      2 | Flush();
  nop                                                ## L:271  |     *4 | Flush();
  lw $t0, %lo(SYNC_END + 0)                          ## L:272  |      5 | u32<$t0> end = load(SYNC_END);
  lw $t1, %lo(REPORT + 0)                            ## L:273  |      6 | u32<$t1> rounds = load(REPORT, 0);
  addiu $t2, $t0, 65528                              ## L:274  |     *8 | u32<$t2> start = end - 8;
  addiu $t1, $t1, 1                                  ## L:275  |      9 | rounds += 1;
  sw $t1, %lo(0 + REPORT)($zero)                     ## L:276  |     10 | store(rounds, REPORT, 0);
  addiu $v0, $zero, 4096                             ## L:277  |     11 | temp = 0x1000;
  mtc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:278  |      0 | asm("mtc0 %0, COP0_SP_STATUS", temp);
  LABEL_Drain_0008:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:186  |      0 | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:187  |     12 | temp &= 0x600;
  bne $v0, $zero, LABEL_Drain_0008                   ## L:187  |     13 | temp &= 0x600;
  nop                                                ## L:187  |    *15 | temp &= 0x600;
  LABEL_Drain_0009:
  mtc0 $t2, COP0_DP_START                            ## L:189  |     16 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  mtc0 $t0, COP0_DP_END                              ## L:191  |     17 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Drain_000A:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:178  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:179  |     18 | temp &= 0x100;
  bne $v0, $zero, LABEL_Drain_000A                   ## L:179  |     19 | temp &= 0x100;
  nop                                                ## L:179  |    *21 | temp &= 0x100;
  LABEL_Drain_000B:
  j $t3                                              ## L:281  |     22 | goto caller;
  nop                                                ## L:281  |    *24 | goto caller;
NewRound:
  or $t8, $zero, $ra                                 ## L:369  |      ^ | u32<$t8> caller = RA;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  jal Drain                                          ## L:371  |      2 | Drain();
  nop                                                ## L:371  |     *4 | Drain();
  vmudn $v08, $v06, $v01.e5                          ## L:374  |      5 | vec16 ceiling = ones * layer.Y;
  vor $v09, $v00, $v03.e7                            ## L:375  |      6 | vec16 crowded = VZERO | k.W;
  lqv $v10, 0, 16, $fp                               ## L:376  |      ^ | vec16 contested = load(scratch, 16);
  vadd $v09, $v09, $v08.v                            ## L:377  |  ***10 | crowded:sint += ceiling;
  vmudn $v08, $v08, $v30.e0                          ## L:378  |     11 | ceiling <<= 7;
  vmudn $v09, $v09, $v30.e1                          ## L:379  |   **14 | crowded <<= 6;
  lw $v1, %lo(HEADER + 4)                            ## L:384  |      ^ | u32<$v1> pixels = load(HEADER, 4);
  lhu $s1, %lo(HEADER + 30)                          ## L:386  |     15 | pixelsStep:u16 = load(HEADER, 30);
  lhu $v0, %lo(HEADER + 20)                          ## L:387  |     16 | temp:u16 = load(HEADER, 20);
  sllv $s1, $s1, $v0                                 ## L:388  |   **19 | pixelsStep <<= temp;
  or $a0, $zero, $zero                               ## L:389  |     20 | u32<$a0> y = 0;
  ori $a1, $zero, %lo(GRID)                          ## L:390  |     21 | u32<$a1> row = GRID;
  LABEL_NewRound_000C:
  lh $v0, 18($fp)                                    ## L:394  |     22 | temp:s16 = load(scratch, 18);
  subu $v0, $v0, $a0                                 ## L:395  |   **25 | temp -= y;
  lhu $a2, 16($fp)                                   ## L:396  |     26 | x:u16 = load(scratch, 16);
  lhu $t0, %lo(HEADER + 20)                          ## L:397  |     27 | u16<$t0> shift = load(HEADER, 20);
  srlv $a3, $a2, $t0                                 ## L:398  |   **30 | at = x >> shift;
  subu $v0, $v0, $t9                                 ## L:401  |     31 | temp -= cell;
  bgez $v0, LABEL_NewRound_000E                      ## L:402  |     32 | if(temp < 0) {
  sllv $a2, $a3, $t0                                 ## L:399  |    *34 | x = at << shift;
  addu $a3, $a3, $a1                                 ## L:403  |     35 | at += row;
  LABEL_NewRound_000F:
  luv $v11, 0, 0, $a3                                ## L:407  |     36 | vec16 levels = load_vec_u8(at);
  mtc2 $a2, $v12.e0                                  ## L:409  |     37 | lefts.x = x;
  vadd $v12, $v05, $v12.e0                           ## L:410  |  ***41 | lefts:sint = ramp + lefts.x;
  vlt $v29, $v12, $v10.e2                            ## L:411  |  ***45 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vmrg $v13, $v11, $v00                              ## L:411  |     46 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vlt $v29, $v09, $v13                               ## L:412  |  ***50 | levels = crowded < inside ? ceiling : levels;
  vmrg $v11, $v08, $v11                              ## L:412  |     51 | levels = crowded < inside ? ceiling : levels;
  cfc2 $t0, $vcc                                     ## L:413  |      ^ | hits = get_vcc();
  suv $v11, 0, 0, $a3                                ## L:414  |  ***55 | store_vec_u8(levels, at);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  andi $t0, $t0, 255                                 ## L:417  |     56 | hits &= 0xFF;
  beq $t0, $zero, LABEL_NewRound_0011                ## L:418  |     57 | if(hits != 0) {
  nop                                                ## L:418  |    *59 | if(hits != 0) {
  or $t1, $zero, $a2                                 ## L:420  |     60 | u32<$t1> left = x;
  andi $v0, $t0, 1                                   ## L:422  |     61 | temp = hits & 1;
  LABEL_NewRound_0012:
  bne $v0, $zero, LABEL_NewRound_0013                ## L:423  |     62 | while(temp == 0) {
  nop                                                ## L:423  |    *64 | while(temp == 0) {
  srl $t0, $t0, 1                                    ## L:424  |     65 | hits >>= 1;
  andi $v0, $t0, 1                                   ## L:426  |     66 | temp = hits & 1;
  j LABEL_NewRound_0012                              ## L:426  |     67 | temp = hits & 1;
  addu $t1, $t1, $t9                                 ## L:425  |    *69 | left += cell;
  LABEL_NewRound_0013:
  or $t2, $zero, $t1                                 ## L:428  |     70 | right = left;
  lw $v0, %lo(REPORT + 4)                            ## L:429  |     71 | temp = load(REPORT, 4);
  LABEL_NewRound_0014:
  srl $t0, $t0, 1                                    ## L:431  |     72 | hits >>= 1;
  addiu $v0, $v0, 1                                  ## L:433  |    *74 | temp += 1;
  bne $t0, $zero, LABEL_NewRound_0014                ## L:433  |     75 | temp += 1;
  addu $t2, $t2, $t9                                 ## L:432  |    *77 | right += cell;
  LABEL_NewRound_0015:
  sw $v0, %lo(4 + REPORT)($zero)                     ## L:435  |     78 | store(temp, REPORT, 4);
  lhu $v0, %lo(HEADER + 16)                          ## L:436  |     79 | temp:u16 = load(HEADER, 16);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  sltu $at, $v0, $t2                                 ## L:438  |   **82 | if(right > temp) right = temp;
  beq $at, $zero, LABEL_NewRound_0016                ## L:438  |     83 | if(right > temp) right = temp;
  nop                                                ## L:438  |    *85 | if(right > temp) right = temp;
  or $t2, $zero, $v0                                 ## L:438  |     86 | if(right > temp) right = temp;
  LABEL_NewRound_0016:
  subu $t2, $t2, $t1                                 ## L:293  |     87 | right -= left;
  sll $t2, $t2, 2                                    ## L:294  |     88 | right <<= 2;
  sll $t1, $t1, 2                                    ## L:295  |     89 | left <<= 2;
  addu $t0, $v1, $t1                                 ## L:296  |     90 | u32<$t0> address = pixels + left;
  lhu $t4, %lo(HEADER + 18)                          ## L:298  |     91 | rows:u16 = load(HEADER, 18);
  subu $t4, $t4, $a0                                 ## L:299  |   **94 | rows -= y;
  slt $at, $t9, $t4                                  ## L:300  |     95 | if(rows > cell) rows = cell;
  beq $at, $zero, LABEL_NewRound_0018                ## L:300  |     96 | if(rows > cell) rows = cell;
  lhu $t3, %lo(HEADER + 30)                          ## L:292  |    *98 | u16<$t3> stride = load(HEADER, 30);
  or $t4, $zero, $t9                                 ## L:300  |     99 | if(rows > cell) rows = cell;
  LABEL_NewRound_0018:
  subu $t5, $t3, $t2                                 ## L:302  |   *101 | u32<$t5> shape = stride - right;
  ori $t6, $zero, %lo(COMMANDS)                      ## L:303  |    102 | u32<$t6> buffer = COMMANDS;
  or $t7, $zero, $t0                                 ## L:304  |    103 | u32<$t7> start = address;
  sll $t5, $t5, 20                                   ## L:305  |    104 | shape <<= 20;
  addu $t5, $t5, $t2                                 ## L:306  |    105 | shape += right;
  addiu $t5, $t5, 61439                              ## L:307  |    106 | shape -= 0x1001;
  or $t1, $zero, $t6                                 ## L:308  |    107 | left = buffer;
  addiu $v0, $zero, 32                               ## L:309  |    108 | temp = 32;
  LABEL_NewRound_001A:
  addu $t1, $t1, $t2                                 ## L:312  |    109 | left += right;
  addu $t0, $t0, $t3                                 ## L:313  |    110 | address += stride;
  addiu $t4, $t4, 65535                              ## L:314  |    111 | rows -= 1;
  subu $v0, $v0, $t9                                 ## L:315  |    112 | temp -= cell;
  bne $t4, $zero, LABEL_NewRound_001C                ## L:316  |    113 | if(rows == 0) temp = 0;
  addiu $t5, $t5, 4096                               ## L:311  |   *115 | shape += 0x1000;
  or $v0, $zero, $zero                               ## L:316  |    116 | if(rows == 0) temp = 0;
  LABEL_NewRound_001C:
  bgtz $v0, LABEL_NewRound_001A                      ## L:316  |    117 | if(rows == 0) temp = 0;
  nop                                                ## L:316  |   *119 | if(rows == 0) temp = 0;
  LABEL_NewRound_001B:
  jal Read                                           ## L:319  |    120 | Read(buffer, start); ## Args: $t6, $t7
  or $v0, $zero, $t5                                 ## L:318  |   *122 | temp = shape;
  LABEL_NewRound_001D:
  luv $v11, 0, 0, $t6                                ## L:322  |    123 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v12, 0, 8, $t6                                ## L:322  |    124 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v13, 0, 16, $t6                               ## L:323  |    125 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v14, 0, 24, $t6                               ## L:323  |    126 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v15, 0, 32, $t6                               ## L:324  |    127 | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  vlt $v11, $v11, $v08                               ## L:324  |      ^ | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  luv $v16, 0, 40, $t6                               ## L:325  |    128 | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  vlt $v12, $v12, $v08                               ## L:325  |      ^ | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  luv $v17, 0, 48, $t6                               ## L:326  |    129 | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  vlt $v13, $v13, $v08                               ## L:326  |      ^ | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  luv $v18, 0, 56, $t6                               ## L:327  |    130 | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  vlt $v14, $v14, $v08                               ## L:327  |      ^ | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  addiu $t6, $t6, 64                                 ## L:328  |    131 | buffer += 64;                 e = min(e, ceiling);
  vlt $v15, $v15, $v08                               ## L:328  |      ^ | buffer += 64;                 e = min(e, ceiling);
  subu $v0, $t1, $t6                                 ## L:329  |    132 | temp = left - buffer;         f = min(f, ceiling);
  vlt $v16, $v16, $v08                               ## L:329  |      ^ | temp = left - buffer;         f = min(f, ceiling);
  suv $v11, 0, -64, $t6                              ## L:330  |    133 | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  vlt $v17, $v17, $v08                               ## L:330  |      ^ | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  suv $v12, 0, -56, $t6                              ## L:331  |    134 | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  vlt $v18, $v18, $v08                               ## L:331  |      ^ | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  suv $v13, 0, -48, $t6                              ## L:332  |    135 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v14, 0, -40, $t6                              ## L:332  |    136 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v15, 0, -32, $t6                              ## L:333  |    137 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v16, 0, -24, $t6                              ## L:333  |    138 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v17, 0, -16, $t6                              ## L:334  |    139 | store_vec_u8(g, buffer, -16);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bgtz $v0, LABEL_NewRound_001D                      ## L:336  |    140 | store_vec_u8(h, buffer, -8);
  suv $v18, 0, -8, $t6                               ## L:336  |   *142 | store_vec_u8(h, buffer, -8);
  LABEL_NewRound_001E:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:107  |    143 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:108  |    144 | set_dma_addr_rdram(address);
  mtc0 $t5, COP0_DMA_WRITE                           ## L:109  |  **147 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $t4, $zero, LABEL_NewRound_0018                ## L:69   |    148 | asm("## fence");
  nop                                                ## L:69   |   *150 | asm("## fence");
  LABEL_NewRound_0011:
  sll $v0, $t9, 3                                    ## L:442  |    151 | temp = cell << 3;
  addu $a2, $a2, $v0                                 ## L:443  |    152 | x += temp;
  lh $v0, 20($fp)                                    ## L:444  |    153 | temp:s16 = load(scratch, 20);
  subu $v0, $v0, $a2                                 ## L:445  |  **156 | temp -= x;
  bgtz $v0, LABEL_NewRound_000F                      ## L:446  |    157 | at += 8;
  addiu $a3, $a3, 8                                  ## L:446  |   *159 | at += 8;
  LABEL_NewRound_000E:
  addu $a0, $a0, $t9                                 ## L:449  |    160 | y += cell;
  lh $v0, 22($fp)                                    ## L:450  |    161 | temp:s16 = load(scratch, 22);
  subu $v0, $v0, $a0                                 ## L:451  |  **164 | temp -= y;
  addu $a1, $a1, $s0                                 ## L:453  |    165 | row += columns;
  bgtz $v0, LABEL_NewRound_000C                      ## L:453  |    166 | row += columns;
  addu $v1, $v1, $s1                                 ## L:452  |   *168 | pixels += pixelsStep;
  LABEL_NewRound_001F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:75   |    169 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NewRound_001F                ## L:69   |  **172 | asm("## fence");
  nop                                                ## L:69   |   *174 | asm("## fence");
  LABEL_NewRound_0020:
  j $t8                                              ## L:458  |    175 | goto caller;
  or $s1, $zero, $zero                               ## L:457  |   *177 | u32<$s1> streak = 0;
Admit:
  vge $v23, $v10, $v10.e1                            ## L:512  |      ^ | a = max(tint, tint.y);
  vge $v13, $v08, $v00                               ## L:513  |      2 | from = max(first, VZERO);
  vlt $v14, $v09, $v01                               ## L:514  |      3 | to = min(end, layer);
  vge $v23, $v23, $v10.e2                            ## L:515  |     *5 | a = max(a, tint.z);
  vand $v24, $v13, $v04.e3                           ## L:516  |      6 | b = from & grid.w;
  vmudm $v25, $v13, $v04.e2                          ## L:517  |      7 | asm_op("vmudm", c, from, grid.z);
  vlt $v29, $v13, $v14                               ## L:518  |      8 | VTEMP = min(from, to);
  cfc2 $t0, $vcc                                     ## L:519  |      9 | start = get_vcc();
  vmudm $v29, $v23, $v02.e4                          ## L:520  |      ^ | asm_op("vmudm", VTEMP, a, look.X);
  vmadh $v10, $v06, $v31.e7                          ## L:521  |     10 | asm_op("vmadh", tint, ones, VSHIFT8.W);
  vsub $v17, $v14, $v24.v                            ## L:522  |     11 | span:sint = to - b;
  vmudn $v25, $v25, $v04.v                           ## L:523  |     12 | c *= grid;
  vsub $v08, $v24, $v08.v                            ## L:524  |     13 | first:sint = b - first;
  vsub $v09, $v09, $v24.v                            ## L:525  |     14 | end:sint -= b;
  nor $t0, $t0, $zero                                ## L:526  |      ^ | start = start ~| ZERO;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  andi $t0, $t0, 3                                   ## L:528  |     15 | start &= 3;
  bne $t0, $zero, ShapeDone                          ## L:529  |     16 | if(start != 0) goto ShapeDone;
  nop                                                ## L:529  |    *18 | if(start != 0) goto ShapeDone;
  beq $sp, $zero, Admitted                           ## L:530  |     19 | if(isGuarded == 0) goto Admitted;
  nop                                                ## L:530  |    *21 | if(isGuarded == 0) goto Admitted;
  vmudm $v23, $v10, $v02.e5                          ## L:533  |     22 | asm_op("vmudm", a, tint, look.Y);
  vmudm $v10, $v10, $v01.e6                          ## L:534  |     23 | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  mfc2 $t0, $v25.e0                                  ## L:534  |      ^ | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  vadd $v08, $v08, $v04.e4                           ## L:535  |     24 | first:sint += grid.X;                          at = c.y;
  mfc2 $t1, $v25.e1                                  ## L:535  |      ^ | first:sint += grid.X;                          at = c.y;
  vor $v20, $v00, $v00                               ## L:536  |     25 | overflow = VZERO;                              isUndoing = 0;
  or $t5, $zero, $zero                               ## L:536  |      ^ | overflow = VZERO;                              isUndoing = 0;
  vmudm $v11, $v11, $v23.e0                          ## L:537  |    *27 | asm_op("vmudm", steep, steep, a.x);            start += at;
  addu $t0, $t0, $t1                                 ## L:537  |      ^ | asm_op("vmudm", steep, steep, a.x);            start += at;
  vand $v10, $v03, $v10.e0                           ## L:538  |     28 | tint = k & tint.x;                             start += GRID;
  addiu $t0, $t0, %lo(GRID)                          ## L:538  |      ^ | tint = k & tint.x;                             start += GRID;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  Sweep:
  or $t2, $zero, $t0                                 ## L:542  |     29 | row = start;
  vor $v19, $v00, $v05                               ## L:543  |      ^ | downRamp = ramp;                               height = span.y;
  mfc2 $t4, $v17.e1                                  ## L:543  |     30 | downRamp = ramp;                               height = span.y;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Admit_0023:
  or $t1, $zero, $t2                                 ## L:546  |     31 | at = row;
  vor $v18, $v00, $v05                               ## L:547  |      ^ | acrossRamp = ramp;                           width = span.x;
  mfc2 $t3, $v17.e0                                  ## L:547  |    *33 | acrossRamp = ramp;                           width = span.x;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Admit_0025:
  vsub $v25, $v00, $v19.v                            ## L:551  |      ^ | c:sint = VZERO - downRamp;
  vsub $v23, $v00, $v18.v                            ## L:552  |    *35 | a:sint = VZERO - acrossRamp;
  vadd $v26, $v19, $v08.e1                           ## L:553  |     36 | d:sint = downRamp + first.y;
  vadd $v24, $v18, $v08.e0                           ## L:554  |     37 | b:sint = acrossRamp + first.x;
  vadd $v25, $v25, $v09.e1                           ## L:555  |     38 | c:sint += end.y;
  vadd $v23, $v23, $v09.e0                           ## L:556  |     39 | a:sint += end.x;
  vlt $v29, $v19, $v17.e1                            ## L:557  |     40 | VTEMP = min(downRamp, span.y);
  vmrg $v28, $v06, $v00                              ## L:558  |     41 | asm_op("vmrg", f, ones, VZERO);
  vlt $v25, $v25, $v26                               ## L:559  |     42 | c = min(c, d);
  vlt $v23, $v23, $v24                               ## L:560  |     43 | a = min(a, b);
  vlt $v29, $v18, $v17.e0                            ## L:561  |     44 | VTEMP = min(acrossRamp, span.x);
  vmrg $v27, $v06, $v00                              ## L:562  |     45 | asm_op("vmrg", e, ones, VZERO);
  vmudh $v29, $v25, $v11.e1                          ## L:563  |     46 | asm_op("vmudh", VTEMP, c, steep.y);
  vmadh $v22, $v06, $v12.e6                          ## L:564  |     47 | asm_op("vmadh", down, ones, bias.Z);
  vmudh $v29, $v23, $v11.e0                          ## L:565  |     48 | asm_op("vmudh", VTEMP, a, steep.x);
  vmadh $v21, $v06, $v12.e6                          ## L:566  |     49 | asm_op("vmadh", across, ones, bias.Z);
  vmudn $v28, $v28, $v10.e1                          ## L:567  |     50 | f *= tint.y;
  vand $v22, $v22, $v03.e1                           ## L:568  |     51 | down &= k.y;                               temp = at + columns;
  addu $v0, $t1, $s0                                 ## L:568  |      ^ | down &= k.y;                               temp = at + columns;
  vmudn $v27, $v27, $v10.e1                          ## L:569  |     52 | e *= tint.y;                               a = load_vec_u8(at);
  luv $v23, 0, 0, $t1                                ## L:569  |      ^ | e *= tint.y;                               a = load_vec_u8(at);
  vand $v21, $v21, $v03.e1                           ## L:570  |     53 | across &= k.y;                             b = load_vec_u8(temp);
  luv $v24, 0, 0, $v0                                ## L:570  |      ^ | across &= k.y;                             b = load_vec_u8(temp);
  addu $t6, $v0, $s0                                 ## L:571  |    *55 | u32<$t6> third = temp + columns;
  vlt $v22, $v22, $v28                               ## L:572  |      ^ | down = min(down, f);                       c = load_vec_u8(third);
  luv $v25, 0, 0, $t6                                ## L:572  |     56 | down = min(down, f);                       c = load_vec_u8(third);
  addu $t7, $t6, $s0                                 ## L:573  |     57 | u32<$t7> fourth = third + columns;
  vlt $v21, $v21, $v27                               ## L:574  |      ^ | across = min(across, e);                   d = load_vec_u8(fourth);
  luv $v26, 0, 0, $t7                                ## L:574  |     58 | across = min(across, e);                   d = load_vec_u8(fourth);
  vadd $v18, $v18, $v04.e5                           ## L:575  |      ^ | acrossRamp:sint += grid.Y;
  vlt $v27, $v21, $v22.e0                            ## L:576  |   **61 | e = min(across, down.x);
  vlt $v28, $v21, $v22.e1                            ## L:577  |     62 | f = min(across, down.y);
  vlt $v29, $v21, $v22.e2                            ## L:578  |     63 | VTEMP = min(across, down.z);
  vlt $v21, $v21, $v22.e3                            ## L:579  |     64 | across = min(across, down.w);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $t5, $zero, LABEL_Admit_0027                   ## L:581  |      ^ | if(isUndoing == 0) {
  nop                                                ## L:581  |    *66 | if(isUndoing == 0) {
  vaddc $v23, $v23, $v27.v                           ## L:582  |     67 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v24, $v24, $v28.v                           ## L:582  |     68 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v25, $v25, $v29.v                           ## L:582  |     69 | a += e; b += f; c += VTEMP; d += across;
  beq $zero, $zero, LABEL_Admit_0028                 ## L:582  |      ^ | a += e; b += f; c += VTEMP; d += across;
  vaddc $v26, $v26, $v21.v                           ## L:582  |    *71 | a += e; b += f; c += VTEMP; d += across;
  LABEL_Admit_0027:
  vsubc $v23, $v23, $v27.v                           ## L:584  |     72 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v24, $v24, $v28.v                           ## L:584  |     73 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v25, $v25, $v29.v                           ## L:584  |     74 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v26, $v26, $v21.v                           ## L:584  |     75 | a -= e; b -= f; c -= VTEMP; d -= across;
  LABEL_Admit_0028:
  vor $v27, $v23, $v24.v                             ## L:586  |    *77 | e = a | b;                                 store_vec_u8(a, at);
  suv $v23, 0, 0, $t1                                ## L:586  |      ^ | e = a | b;                                 store_vec_u8(a, at);
  vor $v28, $v25, $v26.v                             ## L:587  |    *79 | f = c | d;                                 store_vec_u8(b, temp);
  suv $v24, 0, 0, $v0                                ## L:587  |      ^ | f = c | d;                                 store_vec_u8(b, temp);
  sll $v0, $t9, 3                                    ## L:588  |     80 | temp = cell << 3;
  vadd $v29, $v00, $v00.v                            ## L:589  |      ^ | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  suv $v25, 0, 0, $t6                                ## L:589  |     81 | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  vor $v20, $v20, $v27.v                             ## L:590  |      ^ | overflow |= e;                             store_vec_u8(d, fourth);
  suv $v26, 0, 0, $t7                                ## L:590  |  ***85 | overflow |= e;                             store_vec_u8(d, fourth);
  vor $v20, $v20, $v28.v                             ## L:591  |      ^ | overflow |= f;                             width -= temp;
  subu $t3, $t3, $v0                                 ## L:591  |     86 | overflow |= f;                             width -= temp;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bgtz $t3, LABEL_Admit_0025                         ## L:593  |     87 | at += 8;
  addiu $t1, $t1, 8                                  ## L:593  |    *89 | at += 8;
  LABEL_Admit_0026:
  vadd $v19, $v19, $v04.e6                           ## L:595  |     90 | downRamp:sint += grid.Z;                     temp = cell << 2;
  sll $v0, $t9, 2                                    ## L:595  |      ^ | downRamp:sint += grid.Z;                     temp = cell << 2;
  subu $t4, $t4, $v0                                 ## L:596  |     91 | height -= temp;
  vlt $v29, $v20, $v00                               ## L:597  |      ^ | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  sll $v0, $s0, 2                                    ## L:597  |     92 | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bgtz $t4, LABEL_Admit_0023                         ## L:599  |     93 | row += temp;
  addu $t2, $t2, $v0                                 ## L:599  |    *95 | row += temp;
  LABEL_Admit_0024:
  cfc2 $v0, $vcc                                     ## L:601  |     96 | temp = get_vcc();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $t5, $zero, ShapeRefused                       ## L:604  |     97 | if(isUndoing != 0) goto ShapeRefused;
  andi $v0, $v0, 255                                 ## L:603  |  **100 | temp &= 0xFF;
  bne $v0, $zero, Sweep                              ## L:606  |    101 | if(temp != 0) goto Sweep;
  addiu $t5, $zero, 1                                ## L:605  |   *103 | isUndoing = 1;
  Admitted:
  lw $t7, 0($s6)                                     ## L:612  |    104 | u32<$t7> color = load(record, 0);
  lhu $t1, 12($s6)                                   ## L:613  |    105 | at:u16 = load(record, 12);
  lui $v0, 0x3A00                                    ## L:614  |    106 | temp = 0x3A000000;
  sw $v0, 0($s7)                                     ## L:615  |   *108 | store(temp, out, 0);
  addiu $v0, $zero, -256                             ## L:616  |    109 | temp = -256;
  xor $t7, $t7, $v0                                  ## L:617  |    110 | color ^= temp;
  sw $t7, 4($s7)                                     ## L:618  |    111 | store(color, out, 4);
  lui $v0, 0x2E00                                    ## L:619  |    112 | temp = 0x2E000000;
  sw $v0, 8($s7)                                     ## L:620  |    113 | store(temp, out, 8);
  sll $t1, $t1, 16                                   ## L:621  |    114 | at <<= 16;
  sw $t1, 12($s7)                                    ## L:622  |    115 | store(at, out, 12);
  or $s1, $zero, $zero                               ## L:623  |    116 | streak = 0;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  beq $s3, $s2, LABEL_Admit_002B                     ## L:626  |    117 | if(material != loaded) {
  addiu $s7, $s7, 16                                 ## L:625  |   *119 | out += 16;
  or $s2, $zero, $s3                                 ## L:627  |    120 | loaded = material;
  addiu $t7, $s3, 16                                 ## L:628  |    121 | color = material + 16;
  addu $t7, $t7, $k0                                 ## L:629  |    122 | color += list;
  or $t6, $zero, $s7                                 ## L:630  |    123 | buffer = out;
  addiu $s7, $s7, 112                                ## L:631  |    124 | out += 112;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j Read                                             ## L:634  |    125 | goto Read;
  addiu $v0, $zero, 111                              ## L:633  |   *127 | temp = 111;
  LABEL_Admit_002B:
  jr $ra                                             ## L:635  |    128 | }
  nop                                                ## L:635  |   *130 | }
Upright:
  llv $v15, 0, 4, $s6                                ## L:684  |      ^ | corner.xy = load(record, 4).xy;
  llv $v17, 0, 8, $s6                                ## L:685  |      2 | size.xy = load(record, 8).xy;
  luv $v10, 0, 0, $s6                                ## L:686  |      3 | tint = load_vec_u8(record);
  vor $v12, $v00, $v02                               ## L:687  |      ^ | bias = look;
  vmudm $v29, $v07, $v03.e0                          ## L:689  |      4 | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v18, $v15, $v31.e3                          ## L:690  |      5 | asm_op("vmadm", near, corner, VSHIFT8.w);
  vmadm $v19, $v17, $v31.e3                          ## L:691  |      6 | asm_op("vmadm", far, size, VSHIFT8.w);
  vrcp $v21.e0, $v17.e0                              ## L:693  |      7 | asm_op("vrcp", reciprocal:ufract.x, size.x);
  vrcph $v20.e0, $v17.e0                             ## L:694  |      8 | asm_op("vrcph", reciprocal:sint.x, size.x);
  vrcp $v21.e1, $v17.e1                              ## L:695  |      9 | asm_op("vrcp", reciprocal:ufract.y, size.y);
  vrcph $v20.e1, $v17.e1                             ## L:696  |     10 | asm_op("vrcph", reciprocal:sint.y, size.y);
  vlt $v08, $v18, $v19                               ## L:697  |     11 | first = min(near, far);
  vge $v09, $v18, $v19                               ## L:698  |     12 | end = max(near, far);
  vmudn $v29, $v21, $v02                             ## L:699  |     13 | asm_op("vmudn", VTEMP, reciprocal:ufract, look);
  vmadh $v16, $v20, $v02                             ## L:700  |     14 | asm_op("vmadh", step, reciprocal:sint, look);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  jal Admit                                          ## L:704  |      ^ | Admit();
  vabs $v11, $v16, $v16                              ## L:702  | ****19 | steep = abs(step);
  vmudn $v29, $v13, $v31.e6                          ## L:709  |     20 | VTEMP = from * 512;                         x = to.x;
  mfc2 $t2, $v14.e0                                  ## L:709  |      ^ | VTEMP = from * 512;                         x = to.x;
  vmadn $v29, $v15, $v03.e2                          ## L:710  |     21 | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  mfc2 $t3, $v14.e1                                  ## L:710  |      ^ | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  vmadn $v17, $v06, $v31.e7                          ## L:711  |     22 | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  lui $t4, 0x2400                                    ## L:711  |      ^ | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  ori $v0, $zero, %lo(LOOK)                          ## L:712  |     23 | temp = LOOK;
  llv $v18, 0, 4, $v0                                ## L:713  |     24 | offset.xy = load(temp, 4).xy;
  sll $t2, $t2, 14                                   ## L:714  |     25 | x <<= 14;
  sll $t3, $t3, 2                                    ## L:715  |     26 | y <<= 2;
  vmulf $v17, $v17, $v16                             ## L:716  |      ^ | asm_op("vmulf", inset, inset, step);        word |= x;
  or $t4, $t4, $t2                                   ## L:716  |     27 | asm_op("vmulf", inset, inset, step);        word |= x;
  vmulf $v16, $v16, $v31.e1                          ## L:717  |      ^ | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  or $t4, $t4, $t3                                   ## L:717  |     28 | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  mfc2 $t2, $v13.e0                                  ## L:718  |     29 | x = from.x;
  mfc2 $t3, $v13.e1                                  ## L:719  |     30 | y = from.y;
  vadd $v17, $v17, $v18.v                            ## L:720  |      ^ | inset:sint += offset;                       x <<= 14;
  sll $t2, $t2, 14                                   ## L:720  |    *32 | inset:sint += offset;                       x <<= 14;
  sll $t3, $t3, 2                                    ## L:721  |     33 | y <<= 2;
  sw $t4, 0($s7)                                     ## L:722  |     34 | store(word, out, 0);
  or $t2, $t2, $t3                                   ## L:723  |     35 | x |= y;
  sw $t2, 4($s7)                                     ## L:724  |     36 | store(x, out, 4);
  slv $v16, 0, 12, $s7                               ## L:725  |     37 | store(step.xy, out, 12);
  slv $v17, 0, 8, $s7                                ## L:726  |     38 | store(inset.xy, out, 8);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j ShapeDone                                        ## L:729  |     39 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:728  |    *41 | out += 16;
Polygon:
  llv $v21, 0, 4, $s6                                ## L:824  |      ^ | corner.xy = load(record, 4).xy;
  luv $v10, 0, 0, $s6                                ## L:825  |      2 | tint = load_vec_u8(record);
  or $a0, $zero, $fp                                 ## L:826  |      3 | v0 = scratch;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:828  |      4 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_002C                   ## L:828  |      5 | if(units == 3) {
  nop                                                ## L:828  |     *7 | if(units == 3) {
  ori $at, $zero, %lo(COLOR_LANES)                   ## L:829  |      8 | vec16 invert = load(COLOR_LANES);
  lqv $v23, 0, 0, $at                                ## L:829  |      9 | vec16 invert = load(COLOR_LANES);
  luv $v19, 0, 16, $s6                               ## L:830  |     10 | changeA = load_vec_u8(record, 16);
  luv $v20, 0, 32, $s6                               ## L:831  |     11 | changeB = load_vec_u8(record, 32);
  llv $v17, 0, 20, $s6                               ## L:832  |     12 | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  vmudm $v15, $v10, $v31.e6                          ## L:832  |      ^ | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  llv $v18, 0, 36, $s6                               ## L:833  |     13 | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vand $v23, $v23, $v02.e7                           ## L:833  |      ^ | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vge $v10, $v10, $v19                               ## L:834  |     14 | tint = max(tint, changeA);
  vmudm $v19, $v19, $v31.e6                          ## L:835  |     15 | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:835  |      ^ | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  vge $v10, $v10, $v20                               ## L:836  |   **18 | tint = max(tint, changeB);
  vmudm $v20, $v20, $v31.e6                          ## L:837  |     19 | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  ldv $v19, 8, 24, $s6                               ## L:837  |      ^ | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  vsub $v17, $v17, $v21.v                            ## L:838  |     20 | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  ldv $v20, 8, 40, $s6                               ## L:838  |      ^ | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  vsub $v18, $v18, $v21.v                            ## L:839  |     21 | sideB:sint -= corner;
  vxor $v15, $v15, $v23.v                            ## L:840  |     22 | origin ^= invert;
  vxor $v19, $v19, $v23.v                            ## L:841  |     23 | changeA ^= invert;
  vxor $v20, $v20, $v23.v                            ## L:842  |     24 | changeB ^= invert;
  vsub $v19, $v19, $v15.v                            ## L:843  |   **27 | changeA:sint -= origin;          opcode = 0x0F00;
  vor $v22, $v00, $v00                               ## L:844  |     28 | other = VZERO;
  vsub $v20, $v20, $v15.v                            ## L:845  |     29 | changeB:sint -= origin;
  beq $zero, $zero, LABEL_Polygon_002D               ## L:845  |      ^ | changeB:sint -= origin;
  addiu $t8, $zero, 3840                             ## L:843  |    *31 | changeA:sint -= origin;          opcode = 0x0F00;
  LABEL_Polygon_002C:
  vor $v19, $v00, $v00                               ## L:847  |     32 | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  llv $v17, 0, 16, $s6                               ## L:847  |      ^ | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  vor $v20, $v00, $v00                               ## L:848  |     33 | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  llv $v18, 0, 20, $s6                               ## L:848  |      ^ | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  vor $v15, $v00, $v00                               ## L:849  |     34 | origin = VZERO;                  opcode = 0x0A00;
  addiu $t8, $zero, 2560                             ## L:849  |      ^ | origin = VZERO;                  opcode = 0x0A00;
  lsv $v19, 8, 24, $s6                               ## L:850  |     35 | changeA.X = load(record, 24).x;
  lsv $v20, 10, 26, $s6                              ## L:851  |    *37 | changeB.Y = load(record, 26).x;
  vor $v22, $v00, $v18                               ## L:852  |      ^ | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:852  |     38 | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  LABEL_Polygon_002D:
  vsub $v08, $v00, $v17.v                            ## L:857  |      ^ | first:sint = VZERO - sideA;
  vsub $v09, $v00, $v18.v                            ## L:858  |     39 | end:sint = VZERO - sideB;
  vadd $v13, $v21, $v17.v                            ## L:859  |    *41 | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  slv $v21, 0, 0, $fp                                ## L:859  |      ^ | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  vadd $v14, $v21, $v18.v                            ## L:860  |     42 | to:sint = corner + sideB;
  vmudh $v29, $v17, $v18.e1                          ## L:861  |     43 | asm_op("vmudh", VTEMP, sideA, sideB.y);
  vmadh $v29, $v18, $v08.e1                          ## L:862  |     44 | asm_op("vmadh", VTEMP, sideB, first.y);
  vsar $v23, COP2_ACC_HI                             ## L:863  |     45 | area = get_acc();
  vsar $v24, COP2_ACC_MD                             ## L:863  |     46 | area = get_acc();
  vadd $v22, $v22, $v13.v                            ## L:864  |     47 | other:sint += from;                store(from.xy, scratch, 4);
  slv $v13, 0, 4, $fp                                ## L:864  |      ^ | other:sint += from;                store(from.xy, scratch, 4);
  vmudh $v29, $v19, $v18.e1                          ## L:865  |     48 | asm_op("vmudh", VTEMP, changeA, sideB.y);
  slv $v14, 0, 8, $fp                                ## L:866  |      ^ | store(to.xy, scratch, 8);
  vmadh $v29, $v20, $v08.e1                          ## L:867  |     49 | asm_op("vmadh", VTEMP, changeB, first.y);
  mfc2 $t2, $v23.e0                                  ## L:868  |      ^ | s32<$t2> divisor = area:sint.x;
  mfc2 $v0, $v24.e0                                  ## L:869  |     50 | temp = area:ufract.x;
  vsar $v25, COP2_ACC_HI                             ## L:870  |      ^ | perColumn = get_acc();
  vsar $v26, COP2_ACC_MD                             ## L:870  |   **53 | perColumn = get_acc();
  slv $v22, 0, 12, $fp                               ## L:871  |      ^ | store(other.xy, scratch, 12);
  vmudh $v29, $v20, $v17.e0                          ## L:872  |     54 | asm_op("vmudh", VTEMP, changeB, sideA.x);
  sll $t2, $t2, 16                                   ## L:873  |      ^ | divisor <<= 16;
  vmadh $v29, $v19, $v09.e0                          ## L:874  |     55 | asm_op("vmadh", VTEMP, changeA, end.x);
  andi $v0, $v0, 65535                               ## L:875  |      ^ | temp &= 0xFFFF;
  vsar $v27, COP2_ACC_HI                             ## L:876  |     56 | perRow = get_acc();
  vsar $v28, COP2_ACC_MD                             ## L:876  |     57 | perRow = get_acc();
  or $t2, $t2, $v0                                   ## L:877  |      ^ | divisor |= temp;
  vlt $v08, $v21, $v13                               ## L:880  |     58 | first = min(corner, from);
  vge $v09, $v21, $v13                               ## L:881  |     59 | end = max(corner, from);
  vlt $v21, $v14, $v22                               ## L:882  |     60 | corner = min(to, other);
  vge $v22, $v14, $v22                               ## L:883  |     61 | other = max(to, other);
  lui $t3, 0x20                                      ## L:886  |      ^ | s32<$t3> scale = 0x200000;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  beq $t2, $zero, ShapeDone                          ## L:888  |     62 | if(divisor == 0) goto ShapeDone;
  nop                                                ## L:888  |    *64 | if(divisor == 0) goto ShapeDone;
  bgez $t2, LABEL_Polygon_002F                       ## L:889  |     65 | if(divisor < 0) {
  nop                                                ## L:889  |    *67 | if(divisor < 0) {
  subu $t2, $zero, $t2                               ## L:890  |     68 | divisor = ZERO - divisor;
  subu $t3, $zero, $t3                               ## L:891  |     69 | scale = ZERO - scale;
  xori $t8, $t8, 128                                 ## L:892  |     70 | opcode ^= 0x80;
  LABEL_Polygon_002F:
  vlt $v08, $v08, $v21                               ## L:894  |      ^ | first = min(first, corner);
  vge $v09, $v09, $v22                               ## L:895  |     71 | end = max(end, other);
  vadd $v09, $v09, $v30.e4                           ## L:896  |  ***75 | end:sint += 8;
  xori $t8, $t8, 128                                 ## L:897  |      ^ | opcode ^= 0x80;
  ori $v0, $zero, 0xFFFF                             ## L:898  |     76 | temp = 0xFFFF;
  LABEL_Polygon_0030:
  slt $at, $t2, $v0                                  ## L:899  |     77 | while(divisor >= temp) {
  bne $at, $zero, LABEL_Polygon_0031                 ## L:899  |     78 | while(divisor >= temp) {
  nop                                                ## L:899  |    *80 | while(divisor >= temp) {
  sra $t3, $t3, 1                                    ## L:901  |     81 | scale >>= 1;
  j LABEL_Polygon_0030                               ## L:901  |     82 | scale >>= 1;
  sra $t2, $t2, 1                                    ## L:900  |    *84 | divisor >>= 1;
  LABEL_Polygon_0031:
  sra $v0, $t2, 15                                   ## L:903  |     85 | temp = divisor >> 15;
  addu $t2, $t2, $v0                                 ## L:904  |     86 | divisor += temp;
  srav $t2, $t2, $v0                                 ## L:905  |     87 | divisor >>= temp;
  srav $t3, $t3, $v0                                 ## L:906  |     88 | scale >>= temp;
  vmudm $v29, $v07, $v03.e6                          ## L:907  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v08, $v08, $v31.e3                          ## L:908  |     89 | asm_op("vmadm", first, first, VSHIFT8.w);
  vmudm $v29, $v07, $v03.e6                          ## L:909  |     90 | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v09, $v09, $v31.e3                          ## L:910  |     91 | asm_op("vmadm", end, end, VSHIFT8.w);
  addiu $a1, $a0, 4                                  ## L:912  |      ^ | v1 = v0 + 4;
  addiu $a2, $a0, 8                                  ## L:913  |     92 | v2 = v0 + 8;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:915  |     93 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0032                   ## L:915  |     94 | if(units == 3) {
  nop                                                ## L:915  |    *96 | if(units == 3) {
  LABEL_Polygon_0034:
  lh $t0, 2($a0)                                     ## L:918  |     97 | s16<$t0> a = load(v0, 2);
  lh $t1, 2($a1)                                     ## L:919  |     98 | s16<$t1> b = load(v1, 2);
  lh $v0, 2($a2)                                     ## L:920  |     99 | temp:s16 = load(v2, 2);
  or $a3, $zero, $a0                                 ## L:921  |    100 | v3 = v0;
  or $a0, $zero, $a1                                 ## L:922  |    101 | v0 = v1;
  or $a1, $zero, $a2                                 ## L:923  |    102 | v1 = v2;
  slt $t0, $t0, $t1                                  ## L:924  |    103 | a = a < b;
  slt $v0, $v0, $t1                                  ## L:925  |    104 | temp = temp < b;
  or $v0, $v0, $t0                                   ## L:926  |    105 | temp |= a;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Polygon_0034                 ## L:928  |    106 | v2 = v3;
  or $a2, $zero, $a3                                 ## L:928  |   *108 | v2 = v3;
  LABEL_Polygon_0035:
  beq $zero, $zero, LABEL_Polygon_0033               ## L:928  |    109 | v2 = v3;
  nop                                                ## L:928  |   *111 | v2 = v3;
  LABEL_Polygon_0032:
  lh $t0, 18($s6)                                    ## L:932  |    112 | s16<$t0> a = load(record, 18);
  lh $t1, 22($s6)                                    ## L:933  |    113 | s16<$t1> b = load(record, 22);
  slt $t0, $t0, $zero                                ## L:934  |   *115 | a = a < ZERO;
  slt $t1, $t1, $zero                                ## L:935  |    116 | b = b < ZERO;
  xor $v0, $t0, $t1                                  ## L:936  |    117 | temp = a ^ b;
  sll $v0, $v0, 7                                    ## L:937  |    118 | temp <<= 7;
  xor $t8, $t8, $v0                                  ## L:938  |    119 | opcode ^= temp;
  sll $t0, $t0, 2                                    ## L:939  |    120 | a <<= 2;
  sll $t1, $t1, 3                                    ## L:940  |    121 | b <<= 3;
  or $a0, $a0, $t0                                   ## L:941  |    122 | v0 |= a;
  or $a0, $a0, $t1                                   ## L:942  |    123 | v0 |= b;
  xori $a1, $a0, 4                                   ## L:943  |    124 | v1 = v0 ^ 4;
  xori $a2, $a0, 8                                   ## L:944  |    125 | v2 = v0 ^ 8;
  LABEL_Polygon_0033:
  lh $t0, 2($a1)                                     ## L:745  |    126 | s16<$t0> a = load(upper, 2);
  lh $t1, 2($a2)                                     ## L:746  |    127 | s16<$t1> b = load(lower, 2);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  slt $at, $t1, $t0                                  ## L:748  |  **130 | if(b < a) {
  beq $at, $zero, LABEL_Polygon_0036                 ## L:748  |    131 | if(b < a) {
  nop                                                ## L:748  |   *133 | if(b < a) {
  or $v0, $zero, $a1                                 ## L:749  |    134 | temp = upper;
  or $a1, $zero, $a2                                 ## L:750  |    135 | upper = lower;
  or $a2, $zero, $v0                                 ## L:751  |    136 | lower = temp;
  xori $t8, $t8, 128                                 ## L:752  |    137 | opcode ^= 0x80;
  LABEL_Polygon_0036:
  addiu $at, $zero, 3                                ## L:948  |    138 | if(units == 3) v3 = v2;
  bne $v1, $at, LABEL_Polygon_0037                   ## L:948  |    139 | if(units == 3) v3 = v2;
  xori $a3, $a0, 12                                  ## L:947  |   *141 | v3 = v0 ^ 12;
  or $a3, $zero, $a2                                 ## L:948  |    142 | if(units == 3) v3 = v2;
  LABEL_Polygon_0037:
  llv $v16, 0, 0, $a0                                ## L:953  |    143 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 4, 0, $a0                                ## L:953  |    144 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 8, 0, $a1                                ## L:953  |    145 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 12, 0, $a2                               ## L:953  |    146 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v21, 0, 0, $a2                                ## L:954  |    147 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 4, 0, $a1                                ## L:954  |    148 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 8, 0, $a3                                ## L:954  |    149 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 12, 0, $a3                               ## L:954  |    150 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  sra $v0, $t3, 16                                   ## L:955  |    151 | temp = scale >> 16;
  mtc2 $t3, $v24.e0                                  ## L:956  |   *153 | asm_op("mtc2", scale, area:ufract.x);
  mtc2 $v0, $v23.e0                                  ## L:957  |    154 | asm_op("mtc2", temp, area:sint.x);
  vsub $v22, $v21, $v16.v                            ## L:958  |      ^ | divisors:sint = bottom - top;
  sqv $v21, 0, 32, $fp                               ## L:959  |  **157 | store(bottom, scratch, 32);
  vor $v11, $v00, $v00                               ## L:960  |      ^ | steep = VZERO;
  vmudn $v12, $v06, $v03.e1                          ## L:961  |    158 | bias = ones * k.y;
  vge $v22, $v22, $v06                               ## L:962  |    159 | divisors = max(divisors, ones);
  mtc2 $t2, $v22.e0                                  ## L:963  |    160 | divisors.x = divisor;
  vadd $v13, $v06, $v06.v                            ## L:967  |      ^ | from:sint = ones + ones;
  vrcp $v18.e0, $v22.e0                              ## L:968  | ***164 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcph $v17.e0, $v22.e0                             ## L:968  |    165 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcp $v18.e1, $v22.e1                              ## L:969  |    166 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcph $v17.e1, $v22.e1                             ## L:969  |    167 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcp $v18.e3, $v22.e3                              ## L:970  |    168 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcph $v17.e3, $v22.e3                             ## L:970  |    169 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcp $v18.e5, $v22.e5                              ## L:971  |    170 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vrcph $v17.e5, $v22.e5                             ## L:971  |    171 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vmudn $v14, $v22, $v30.e6                          ## L:972  |    172 | to = divisors << 1;
  vrcp $v18.e7, $v22.e7                              ## L:973  |    173 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vrcph $v17.e7, $v22.e7                             ## L:973  |    174 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vmudl $v20, $v18, $v14.v                           ## L:974  |  **177 | factor = reciprocal * to:ufract;
  vmadm $v19, $v17, $v14.v                           ## L:974  |    178 | factor = reciprocal * to:ufract;
  vmadn $v20, $v00, $v00                             ## L:974  |    179 | factor = reciprocal * to:ufract;
  vsubc $v20, $v00, $v20                             ## L:975  | ***183 | asm_op("vsubc", factor:ufract, VZERO, factor:ufract);
  vsub $v19, $v13, $v19                              ## L:976  |    184 | asm_op("vsub", factor:sint, from, factor:sint);
  vmudl $v29, $v18, $v20.v                           ## L:977  |  **187 | factor = reciprocal * factor;
  vmadm $v29, $v17, $v20.v                           ## L:977  |    188 | factor = reciprocal * factor;
  vmadn $v20, $v18, $v19.v                           ## L:977  |    189 | factor = reciprocal * factor;
  vmadh $v19, $v17, $v19.v                           ## L:977  |    190 | factor = reciprocal * factor;
  vmudl $v29, $v26, $v20.e0                          ## L:980  |  **193 | reciprocal = perColumn * factor.x;
  vmadm $v29, $v25, $v20.e0                          ## L:980  |    194 | reciprocal = perColumn * factor.x;
  vmadn $v18, $v26, $v19.e0                          ## L:980  |    195 | reciprocal = perColumn * factor.x;
  vmadh $v17, $v25, $v19.e0                          ## L:980  |    196 | reciprocal = perColumn * factor.x;
  vmudl $v29, $v28, $v20.e0                          ## L:981  |    197 | perColumn = perRow * factor.x;
  vmadm $v29, $v27, $v20.e0                          ## L:981  |    198 | perColumn = perRow * factor.x;
  vmadn $v26, $v28, $v19.e0                          ## L:981  |    199 | perColumn = perRow * factor.x;
  vmadh $v25, $v27, $v19.e0                          ## L:981  |    200 | perColumn = perRow * factor.x;
  sqv $v19, 0, 48, $fp                               ## L:982  |      ^ | store(factor, scratch, 48);
  sqv $v20, 0, 64, $fp                               ## L:982  |  **203 | store(factor, scratch, 48);
  vmudl $v29, $v26, $v24.e0                          ## L:983  |      ^ | perRow = perColumn * area.x;
  vmadm $v29, $v25, $v24.e0                          ## L:983  |    204 | perRow = perColumn * area.x;
  vmadn $v28, $v26, $v23.e0                          ## L:983  |    205 | perRow = perColumn * area.x;
  vmadh $v27, $v25, $v23.e0                          ## L:983  |    206 | perRow = perColumn * area.x;
  vmudl $v29, $v18, $v24.e0                          ## L:984  |    207 | perColumn = reciprocal * area.x;
  vmadm $v29, $v17, $v24.e0                          ## L:984  |    208 | perColumn = reciprocal * area.x;
  vmadn $v26, $v18, $v23.e0                          ## L:984  |    209 | perColumn = reciprocal * area.x;
  vmadh $v25, $v17, $v23.e0                          ## L:984  |    210 | perColumn = reciprocal * area.x;
  sqv $v27, 0, 80, $fp                               ## L:985  |      ^ | store(perRow, scratch, 80);
  sqv $v28, 0, 96, $fp                               ## L:985  |    211 | store(perRow, scratch, 80);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:987  |    212 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0038                   ## L:987  |    213 | if(units == 3) {
  nop                                                ## L:987  |   *215 | if(units == 3) {
  vabs $v13, $v25, $v25                              ## L:989  |    216 | asm_op("vabs", from, perColumn:sint, perColumn:sint);
  vabs $v14, $v27, $v27                              ## L:990  |    217 | asm_op("vabs", to, perRow:sint, perRow:sint);
  vmudh $v29, $v10, $v06                             ## L:991  |    218 | asm_op("vmudh", VTEMP, tint, ones);
  vmadh $v29, $v06, $v31.e7                          ## L:992  |    219 | asm_op("vmadh", VTEMP, ones, VSHIFT8.W);
  vmadh $v29, $v13, $v30.e2                          ## L:993  |    220 | asm_op("vmadh", VTEMP, from, VSHIFT.z);
  vmadh $v10, $v14, $v30.e2                          ## L:994  |    221 | asm_op("vmadh", tint, to, VSHIFT.z);
  LABEL_Polygon_0038:
  sqv $v25, 0, 112, $fp                              ## L:996  |      ^ | store(perColumn, scratch, 112);
  sqv $v26, 0, 128, $fp                              ## L:996  |    222 | store(perColumn, scratch, 112);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  jal Admit                                          ## L:998  |    223 | Admit();
  nop                                                ## L:998  |   *225 | Admit();
  lqv $v25, 0, 32, $fp                               ## L:1007 |    226 | vec16<$v25> bottom = load(scratch, 32);
  lqv $v21, 0, 48, $fp                               ## L:1009 |    227 | start = load(scratch, 48);
  lqv $v22, 0, 64, $fp                               ## L:1009 |    228 | start = load(scratch, 48);
  llv $v12, 0, 4, $s6                                ## L:1010 |    229 | anchor:sint.xy = load(record, 4).xy;
  vmudm $v29, $v07, $v03.e0                          ## L:1013 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v14, $v16, $v31.e3                          ## L:1014 |    230 | asm_op("vmadm", rows, top, VSHIFT8.w);
  vmadn $v27, $v00, $v00                             ## L:1015 |    231 | asm_op("vmadn", drop, VZERO, VZERO);
  vsub $v26, $v25, $v16.v                            ## L:1016 |    232 | width:sint = bottom - top;
  vmudm $v29, $v07, $v03.e0                          ## L:1017 |    233 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v17, 0, 112, $fp                              ## L:1017 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v18, 0, 128, $fp                              ## L:1017 |    234 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  vmadm $v25, $v25, $v31.e3                          ## L:1018 |      ^ | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v19, 0, 80, $fp                               ## L:1018 |    235 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v20, 0, 96, $fp                               ## L:1018 |    236 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  vsub $v12, $v12, $v30.e4                           ## L:1019 |      ^ | anchor:sint -= 8;
  vor $v26, $v00, $v26.q0                            ## L:1020 |    237 | width = width.xxzzXXZZ;
  vsub $v16, $v16, $v30.e4                           ## L:1021 |   *239 | top:sint -= 8;                              firstRow = rows.y;
  mfc2 $a0, $v14.e1                                  ## L:1021 |      ^ | top:sint -= 8;                              firstRow = rows.y;
  vxor $v27, $v27, $v03.e3                           ## L:1022 |    240 | drop ^= k.w;                                middleRow = bottom.w;
  mfc2 $a1, $v25.e3                                  ## L:1022 |      ^ | drop ^= k.w;                                middleRow = bottom.w;
  vabs $v28, $v26, $v06                              ## L:1023 |  **243 | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  mfc2 $a2, $v25.e1                                  ## L:1023 |      ^ | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  vabs $v26, $v26, $v26                              ## L:1024 |    244 | width = abs(width);                         lastRow = bottom.W;
  mfc2 $a3, $v25.e7                                  ## L:1024 |      ^ | width = abs(width);                         lastRow = bottom.W;
  vsub $v25, $v25, $v14.v                            ## L:1025 |    245 | bottom:sint -= rows;
  vor $v16, $v00, $v16.q0                            ## L:1026 |    246 | top = top.xxzzXXZZ;
  vmudm $v12, $v12, $v31.e3                          ## L:1027 |    247 | asm_op("vmudm", anchor:sint, anchor:sint, VSHIFT8.w);
  vmadn $v13, $v00, $v00                             ## L:1028 |    248 | asm_op("vmadn", anchor:ufract, VZERO, VZERO);
  vmudn $v26, $v26, $v30.e6                          ## L:1029 |    249 | width <<= 1;
  vmudl $v24, $v22, $v26.v                           ## L:1033 | ***253 | along = start * width:ufract;
  vmadm $v23, $v21, $v26.v                           ## L:1033 |    254 | along = start * width:ufract;
  vmadn $v24, $v00, $v00                             ## L:1033 |    255 | along = start * width:ufract;
  vmudn $v29, $v06, $v30.e5                          ## L:1034 |    256 | asm_op("vmudn", VTEMP, ones, VSHIFT.Y);
  vmadn $v11, $v24, $v28                             ## L:1035 |  **259 | asm_op("vmadn", slope:ufract, along:ufract, sign);
  vmadh $v10, $v23, $v28                             ## L:1036 |    260 | asm_op("vmadh", slope:sint, along:sint, sign);
  vmudm $v29, $v16, $v31.e3                          ## L:1037 |    261 | asm_op("vmudm", VTEMP, top, VSHIFT8.w);
  vmadl $v29, $v11, $v27                             ## L:1038 |   *263 | asm_op("vmadl", VTEMP, slope:ufract, drop);
  vmadm $v08, $v10, $v27                             ## L:1039 |    264 | asm_op("vmadm", x:sint, slope:sint, drop);
  vmadn $v09, $v00, $v00                             ## L:1040 |    265 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vand $v11, $v11, $v03.e4                           ## L:1041 |    266 | slope:ufract &= k.X;
  vlt $v29, $v06, $v25                               ## L:1043 |    267 | VTEMP = min(ones, bottom);
  vmrg $v10, $v10, $v00                              ## L:1044 |    268 | asm_op("vmrg", slope:sint, slope:sint, VZERO);
  vand $v09, $v09, $v03.e5                           ## L:1045 |    269 | x:ufract &= k.Y;
  vmrg $v11, $v11, $v00                              ## L:1046 |    270 | asm_op("vmrg", slope:ufract, slope:ufract, VZERO);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Polygon_0039:
  beq $a0, $a2, LABEL_Polygon_003B                   ## L:1052 |      ^ | if(firstRow != endRow) {
  nop                                                ## L:1052 |   *272 | if(firstRow != endRow) {
  vsubc $v26, $v09, $v13.e0                          ## L:1054 |    273 | right = x - anchor.x;
  vsub $v25, $v08, $v12.e0                           ## L:1054 |    274 | right = x - anchor.x;
  vsubc $v28, $v00, $v13.e1                          ## L:1055 |    275 | asm_op("vsubc", down:ufract, VZERO, anchor:ufract.y);
  vsub $v27, $v14, $v12.e1                           ## L:1056 |    276 | asm_op("vsub", down:sint, rows, anchor:sint.y);
  vmudn $v29, $v20, $v06                             ## L:1057 |    277 | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  sh $t8, 0($s7)                                     ## L:1057 |      ^ | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  vmadh $v29, $v19, $v06                             ## L:1058 |    278 | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  sll $v0, $a2, 2                                    ## L:1058 |      ^ | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  vmadl $v29, $v18, $v11.e1                          ## L:1059 |    279 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadm $v29, $v17, $v11.e1                          ## L:1059 |    280 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadn $v24, $v18, $v10.e1                          ## L:1059 |    281 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadh $v23, $v17, $v10.e1                          ## L:1059 |    282 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sh $v0, 2($s7)                                     ## L:1059 |      ^ | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sll $v0, $a1, 2                                    ## L:1060 |    283 | temp = middleRow << 2;
  vmadn $v24, $v00, $v00                             ## L:1061 |      ^ | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  sh $v0, 4($s7)                                     ## L:1061 |    284 | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  vmudm $v29, $v06, $v31.e0                          ## L:1062 |      ^ | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  sll $v0, $a0, 2                                    ## L:1062 |    285 | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  vmadh $v29, $v15, $v06                             ## L:1063 |      ^ | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  sh $v0, 6($s7)                                     ## L:1063 |    286 | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  ssv $v08, 10, 8, $s7                               ## L:1064 |    287 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  ssv $v09, 10, 10, $s7                              ## L:1064 |    288 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  vmadl $v29, $v18, $v26.e1                          ## L:1065 |      ^ | start = perColumn +* right.y;
  vmadm $v29, $v17, $v26.e1                          ## L:1065 |    289 | start = perColumn +* right.y;
  vmadn $v22, $v18, $v25.e1                          ## L:1065 |    290 | start = perColumn +* right.y;
  vmadh $v21, $v17, $v25.e1                          ## L:1065 |    291 | start = perColumn +* right.y;
  ssv $v10, 10, 12, $s7                              ## L:1066 |      ^ | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v11, 10, 14, $s7                              ## L:1066 |    292 | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v08, 2, 16, $s7                               ## L:1067 |    293 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  ssv $v09, 2, 18, $s7                               ## L:1067 |    294 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  vmadl $v29, $v20, $v28.e1                          ## L:1068 |      ^ | start = perRow +* down.y;
  vmadm $v29, $v19, $v28.e1                          ## L:1068 |    295 | start = perRow +* down.y;
  vmadn $v22, $v20, $v27.e1                          ## L:1068 |    296 | start = perRow +* down.y;
  vmadh $v21, $v19, $v27.e1                          ## L:1068 |    297 | start = perRow +* down.y;
  ssv $v10, 2, 20, $s7                               ## L:1069 |      ^ | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  ssv $v11, 2, 22, $s7                               ## L:1069 |    298 | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  vmadn $v22, $v00, $v00                             ## L:1070 |      ^ | asm_op("vmadn", start:ufract, VZERO, VZERO);
  ssv $v08, 6, 24, $s7                               ## L:1071 |    299 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v09, 6, 26, $s7                               ## L:1071 |    300 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v10, 6, 28, $s7                               ## L:1072 |    301 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ssv $v11, 6, 30, $s7                               ## L:1072 |    302 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1075 |    303 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003C                   ## L:1075 |    304 | if(units == 3) {
  addiu $s7, $s7, 32                                 ## L:1074 |   *306 | out += 32;
  sdv $v21, 0, 0, $s7                                ## L:759  |    307 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v17, 0, 8, $s7                                ## L:759  |    308 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v22, 0, 16, $s7                               ## L:760  |    309 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v18, 0, 24, $s7                               ## L:760  |    310 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v23, 0, 32, $s7                               ## L:761  |    311 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v19, 0, 40, $s7                               ## L:761  |    312 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v24, 0, 48, $s7                               ## L:762  |    313 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  sdv $v20, 0, 56, $s7                               ## L:762  |    314 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $s7, $s7, 64                                 ## L:1078 |    315 | out += 64;
  LABEL_Polygon_003C:
  sdv $v21, 8, 0, $s7                                ## L:767  |    316 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v17, 8, 8, $s7                                ## L:767  |    317 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v22, 8, 16, $s7                               ## L:768  |    318 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v18, 8, 24, $s7                               ## L:768  |    319 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v23, 8, 32, $s7                               ## L:769  |    320 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v19, 8, 40, $s7                               ## L:769  |    321 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v24, 8, 48, $s7                               ## L:770  |    322 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  sdv $v20, 8, 56, $s7                               ## L:770  |    323 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1083 |    324 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003B                   ## L:1083 |    325 | if(units == 3) {
  addiu $s7, $s7, 64                                 ## L:1082 |   *327 | out += 64;
  ssv $v21, 12, 0, $s7                               ## L:775  |    328 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v22, 12, 2, $s7                               ## L:775  |    329 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v17, 12, 4, $s7                               ## L:776  |    330 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v18, 12, 6, $s7                               ## L:776  |    331 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v23, 12, 8, $s7                               ## L:777  |    332 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v24, 12, 10, $s7                              ## L:777  |    333 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v19, 12, 12, $s7                              ## L:778  |    334 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ssv $v20, 12, 14, $s7                              ## L:778  |    335 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j ShapeDone                                        ## L:1087 |    336 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:1086 |   *338 | out += 16;
  LABEL_Polygon_003B:
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  beq $a2, $a3, ShapeDone                            ## L:1091 |    339 | if(endRow == lastRow) goto ShapeDone;
  nop                                                ## L:1091 |   *341 | if(endRow == lastRow) goto ShapeDone;
  vor $v27, $v00, $v14.e7                            ## L:1094 |    342 | down:sint = rows.W;                            firstRow = endRow;
  or $a0, $zero, $a2                                 ## L:1094 |      ^ | down:sint = rows.W;                            firstRow = endRow;
  vsub $v14, $v27, $v14.v                            ## L:1095 | ***346 | rows:sint = down:sint - rows;                  middleRow = endRow;
  or $a1, $zero, $a2                                 ## L:1095 |      ^ | rows:sint = down:sint - rows;                  middleRow = endRow;
  vmudn $v29, $v09, $v06                             ## L:1096 |    347 | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  or $a2, $zero, $a3                                 ## L:1096 |      ^ | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  vmadh $v29, $v08, $v06                             ## L:1097 |    348 | asm_op("vmadh", VTEMP, x:sint, ones);
  vmadn $v29, $v11, $v14                             ## L:1098 |   *350 | asm_op("vmadn", VTEMP, slope:ufract, rows);
  vmadh $v08, $v10, $v14                             ## L:1099 |    351 | asm_op("vmadh", x:sint, slope:sint, rows);
  vmadn $v09, $v00, $v00                             ## L:1100 |    352 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vmov $v10.e1, $v10.e7                              ## L:1101 |    353 | asm_op("vmov", slope:sint.y, slope:sint.W);
  vmov $v11.e1, $v11.e7                              ## L:1102 |    354 | asm_op("vmov", slope:ufract.y, slope:ufract.W);
  vor $v14, $v00, $v27                               ## L:1103 |    355 | rows = down:sint;
  vmov $v08.e1, $v08.e7                              ## L:1104 |    356 | asm_op("vmov", x:sint.y, x:sint.W);
  vmov $v09.e1, $v09.e7                              ## L:1105 |    357 | asm_op("vmov", x:ufract.y, x:ufract.W);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j LABEL_Polygon_0039                               ## L:69   |      ^ | asm("## fence");
  nop                                                ## L:69   |   *359 | asm("## fence");
Walk:
  NextPass:
  lui $v0, 0x7FFF                                    ## L:1155 |      1 | temp = 0x7FFF7FFF;
  ori $v0, $v0, 0x7FFF                               ## L:1155 |      2 | temp = 0x7FFF7FFF;
  sw $v0, 16($fp)                                    ## L:1156 |      3 | store(temp, scratch, 16);
  sw $zero, 20($fp)                                  ## L:1157 |      4 | store(ZERO, scratch, 20);
  sw $zero, %lo(ANY_WAITING)($zero)                  ## L:1158 |      5 | store(ZERO, ANY_WAITING);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  lw $t7, %lo(HEADER + 0)                            ## L:1160 |      6 | address = load(HEADER, 0);
  NextChunk:
  beq $t7, $zero, PassDone                           ## L:1163 |    **9 | if(address == 0) goto PassDone;
  nop                                                ## L:1163 |    *11 | if(address == 0) goto PassDone;
  addu $t7, $t7, $k0                                 ## L:1164 |     12 | address += list;
  ori $t6, $zero, %lo(CHUNK)                         ## L:1165 |     13 | buffer = CHUNK;
  sw $t7, %lo(CHUNK_AT)($zero)                       ## L:1166 |     14 | store(address, CHUNK_AT);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  jal Read                                           ## L:1169 |     15 | Read(buffer, address); ## Args: $t6, $t7
  addiu $v0, $zero, 511                              ## L:1168 |    *17 | temp = 511;
  lw $s5, %lo(CHUNK + 4)                             ## L:1170 |     18 | pending = load(CHUNK, 4);
  lw $s3, %lo(CHUNK + 8)                             ## L:1171 |     19 | material = load(CHUNK, 8);
  addiu $s6, $t6, 16                                 ## L:1172 |     20 | record = buffer + 16;
  addiu $s4, $zero, 1                                ## L:1173 |     21 | bit = 1;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  beq $s5, $zero, NextChunk                          ## L:1176 |     22 | if(pending == 0) goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1175 |    *24 | address = load(CHUNK, 0);
  ori $t6, $zero, %lo(LOOK)                          ## L:1178 |     25 | buffer = LOOK;
  addiu $v0, $zero, 15                               ## L:1179 |     26 | temp = 15;
  jal Read                                           ## L:1180 |     27 | Read(buffer, address); ## Args: $t6, $t7
  addu $t7, $s3, $k0                                 ## L:1177 |    *29 | address = material + list;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j TryShape                                         ## L:1183 |     30 | goto TryShape;
  lqv $v02, 0, 0, $t6                                ## L:1182 |    *32 | look = load(buffer);
  ShapeRefused:
  llv $v15, 0, 16, $fp                               ## L:1188 |     33 | least.xy = load(scratch, 16).xy;
  llv $v16, 0, 20, $fp                               ## L:1189 |  ***37 | most.xy = load(scratch, 20).xy;
  vlt $v15, $v15, $v13                               ## L:1190 |      ^ | least = min(least, from);
  vge $v16, $v16, $v14                               ## L:1191 |  ***41 | most = max(most, to);
  addiu $s1, $s1, 1                                  ## L:1192 |      ^ | streak += 1;
  slv $v15, 0, 16, $fp                               ## L:1193 |     42 | store(least.xy, scratch, 16);
  slv $v16, 0, 20, $fp                               ## L:1194 |   **45 | store(most.xy, scratch, 20);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $at, $zero, 24                               ## L:1197 |     46 | if(streak != 24) goto PassOver;
  bne $s1, $at, PassOver                             ## L:1197 |     47 | if(streak != 24) goto PassOver;
  nop                                                ## L:1197 |    *49 | if(streak != 24) goto PassOver;
  jal NewRound                                       ## L:1198 |     50 | NewRound();
  nop                                                ## L:1198 |    *52 | NewRound();
  j TryShape                                         ## L:1199 |     53 | goto TryShape;
  nop                                                ## L:1199 |    *55 | goto TryShape;
  ShapeDone:
  sllv $v0, $s4, $v1                                 ## L:1202 |     56 | temp = bit << units;
  addu $s5, $s5, $s4                                 ## L:1203 |     57 | pending += bit;
  subu $s5, $s5, $v0                                 ## L:1204 |     58 | pending -= temp;
  PassOver:
  sllv $s4, $s4, $v1                                 ## L:1207 |     59 | bit <<= units;
  sll $v0, $v1, 4                                    ## L:1208 |     60 | temp = units << 4;
  addu $s6, $s6, $v0                                 ## L:1209 |     61 | record += temp;
  TryShape:
  lhu $v1, 14($s6)                                   ## L:1212 |     62 | units:u16 = load(record, 14);
  ori $t6, $zero, %lo(LAST_SHAPE)                    ## L:1213 |     63 | buffer = LAST_SHAPE;
  and $v0, $s5, $s4                                  ## L:1214 |     64 | temp = pending & bit;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  beq $v0, $zero, NotPending                         ## L:1217 |     65 | if(temp == 0) goto NotPending;
  subu $t0, $s7, $t6                                 ## L:1216 |    *67 | s32<$t0> excess = out - buffer;
  bgtz $t0, Flush                                    ## L:1218 |     68 | if(excess > 0) Flush();
  ori $ra, $zero, LABEL_Walk_0043                    ## L:1252 |    *70 | start_write(buffer, address, temp);
  LABEL_Walk_0043:
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  addiu $v0, $v1, 65535                              ## L:1220 |     71 | temp = units - 1;
  bne $v0, $zero, Polygon                            ## L:1221 |     72 | if(temp == 0) goto Upright;
  nop                                                ## L:1221 |    *74 | if(temp == 0) goto Upright;
  j Upright                                          ## L:1221 |     75 | if(temp == 0) goto Upright;
  nop                                                ## L:1221 |    *77 | if(temp == 0) goto Upright;
  NotPending:
  sltu $at, $s4, $s5                                 ## L:1225 |     78 | if(bit < pending) goto PassOver;
  bne $at, $zero, PassOver                           ## L:1225 |     79 | if(bit < pending) goto PassOver;
  nop                                                ## L:1225 |    *81 | if(bit < pending) goto PassOver;
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1226 |     82 | temp = load(ANY_WAITING);
  lw $t7, %lo(CHUNK_AT + 0)                          ## L:1227 |     83 | address = load(CHUNK_AT);
  sw $s5, %lo(4 + CHUNK)($zero)                      ## L:1228 |   **86 | store(pending, CHUNK, 4);
  or $v0, $v0, $s5                                   ## L:1229 |     87 | temp |= pending;
  sw $v0, %lo(ANY_WAITING)($zero)                    ## L:1230 |     88 | store(temp, ANY_WAITING);
  ori $t6, $zero, %lo(CHUNK)                         ## L:1231 |     89 | buffer = CHUNK;
  addiu $v0, $zero, 7                                ## L:1232 |     90 | temp = 7;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:107  |     91 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:108  |     92 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:109  |   **95 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  LABEL_Walk_0046:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:75   |     96 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0046                    ## L:69   |   **99 | asm("## fence");
  nop                                                ## L:69   |   *101 | asm("## fence");
  LABEL_Walk_0047:
  j NextChunk                                        ## L:1237 |    102 | goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1236 |   *104 | address = load(CHUNK, 0);
  PassDone:
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1240 |    105 | temp = load(ANY_WAITING);
  beq $v0, $zero, LABEL_Walk_0048                    ## L:1241 |  **108 | if(temp != 0) {
  nop                                                ## L:1241 |   *110 | if(temp != 0) {
  jal NewRound                                       ## L:1242 |    111 | NewRound();
  nop                                                ## L:1242 |   *113 | NewRound();
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j NextPass                                         ## L:1244 |    114 | goto NextPass;
  nop                                                ## L:1244 |   *116 | goto NextPass;
  LABEL_Walk_0048:
  jal Drain                                          ## L:1246 |    117 | Drain();
  nop                                                ## L:1246 |   *119 | Drain();
  lw $t7, %lo(RING + 0)                              ## L:1247 |    120 | address = load(RING);
  ori $t6, $zero, %lo(REPORT)                        ## L:1248 |    121 | buffer = REPORT;
  addiu $t7, $t7, 4096                               ## L:1249 |   *123 | address += 4096;
  addiu $v0, $zero, 7                                ## L:1250 |    124 | temp = 7;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:107  |    125 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:108  |    126 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:109  |  **129 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  j RSPQ_Loop                                        ## L:1253 |    130 | exit;
  nop                                                ## L:1253 |   *132 | exit;
GlowSprites:
  vmudn $v29, $v00, $v00.v                           ## L:129  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:130  |      2 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  sll $k0, $a0, 8                                    ## L:1286 |      ^ | list = listAddress << 8;
  srl $k0, $k0, 8                                    ## L:1287 |      3 | list >>= 8;
  sw $zero, %lo(0 + REPORT)($zero)                   ## L:1289 |      4 | store(ZERO, REPORT, 0);
  sw $zero, %lo(4 + REPORT)($zero)                   ## L:1290 |      5 | store(ZERO, REPORT, 4);
  ori $t6, $zero, %lo(HEADER)                        ## L:1292 |      6 | u32<$t6> buffer = HEADER;
  or $t7, $zero, $k0                                 ## L:1293 |      7 | u32<$t7> address = list;
  addiu $v0, $zero, 31                               ## L:1294 |      8 | temp = 31;
  jal Read                                           ## L:1295 |      9 | Read(buffer, address); ## Args: $t6, $t7
  sw $a1, %lo(RING)($zero)                           ## L:1288 |    *11 | store(ring, RING);
  LABEL_GlowSprites_0049:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:178  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:179  |     12 | temp &= 0x100;
  bne $v0, $zero, LABEL_GlowSprites_0049             ## L:179  |     13 | temp &= 0x100;
  nop                                                ## L:179  |    *15 | temp &= 0x100;
  LABEL_GlowSprites_004A:
  mfc0 $v0, COP0_DP_END                              ## L:1298 |     16 | temp = get_rdp_end();
  sw $v0, %lo(SYNC_END)($zero)                       ## L:1299 |   **19 | store(temp, SYNC_END);
  ori $at, $zero, %lo(HEADER)                        ## L:1301 |     20 | layer = load(HEADER, 16);
  lqv $v01, 0, 16, $at                               ## L:1301 |     21 | layer = load(HEADER, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:1302 |     22 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:1302 |     23 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANE_NUMBERS)                  ## L:1303 |     24 | ramp = load(LANE_NUMBERS);
  lqv $v05, 0, 0, $at                                ## L:1303 |     25 | ramp = load(LANE_NUMBERS);
  vor $v07, $v00, $v31.e3                            ## L:1304 |      ^ | sixteenth = VZERO | VSHIFT8.w;
  ori $fp, $zero, %lo(SCRATCH)                       ## L:1305 |     26 | scratch = SCRATCH;
  ori $s7, $zero, %lo(COMMANDS)                      ## L:1306 |     27 | out = COMMANDS;
  or $k1, $zero, $zero                               ## L:1307 |     28 | slot = 0;
  or $s2, $zero, $zero                               ## L:1308 |     29 | loaded = 0;
  or $s1, $zero, $zero                               ## L:1309 |     30 | streak = 0;
  lhu $s0, %lo(HEADER + 22)                          ## L:1310 |     31 | columns:u16 = load(HEADER, 22);
  lhu $sp, %lo(HEADER + 28)                          ## L:1311 |     32 | isGuarded:u16 = load(HEADER, 28);
  lhu $t8, %lo(HEADER + 20)                          ## L:1313 |     33 | u16 shift = load(HEADER, 20);
  addiu $v0, $zero, 1                                ## L:1314 |     34 | temp = 1;
  sllv $t9, $v0, $t8                                 ## L:1315 |    *36 | cell = temp << shift;
  ori $at, $zero, %lo(CELL_MULTIPLES)                ## L:1316 |     37 | grid = load(CELL_MULTIPLES);
  lqv $v04, 0, 0, $at                                ## L:1316 |     38 | grid = load(CELL_MULTIPLES);
  mtc2 $t9, $v06.e0                                  ## L:1317 |     39 | ones.x = cell;
  vmudn $v04, $v04, $v06.e0                          ## L:1318 |  ***43 | grid *= ones.x;
  vmudn $v05, $v05, $v06.e0                          ## L:1319 |     44 | ramp *= ones.x;
  vor $v06, $v00, $v30.e7                            ## L:1320 |     45 | ones = VZERO | VSHIFT.W;
  mtc2 $v0, $v04.e0                                  ## L:1321 |      ^ | grid.x = temp;
  mtc2 $s0, $v04.e1                                  ## L:1322 |     46 | grid.y = columns;
  lui $v0, 0x01                                      ## L:1323 |     47 | temp = 0x10000;
  srav $v0, $v0, $t8                                 ## L:1324 |     48 | temp >>= shift;
  mtc2 $v0, $v04.e2                                  ## L:1325 |     49 | grid.z = temp;
  vmudn $v28, $v06, $v01.e4                          ## L:1328 |      ^ | vec16 base = ones * layer.X;
  vmudn $v27, $v28, $v31.e7                          ## L:1329 |  ***53 | vec16 high = base << 8;
  vor $v28, $v28, $v27.v                             ## L:1330 |  ***57 | base |= high;
  ori $t8, $zero, %lo(GRID)                          ## L:1331 |      ^ | u32 at = GRID;
  addiu $t7, $t8, 1440                               ## L:1332 |     58 | u32 end = at + 1440;
  LABEL_GlowSprites_004B:
  addiu $t8, $t8, 16                                 ## L:1334 |     59 | at += 16;
  ## fence # inline-ASM                              ## L:69   |      0 | asm("## fence");
  bne $t8, $t7, LABEL_GlowSprites_004B               ## L:1336 |     60 | store(base, at, -16);
  sqv $v28, 0, -16, $t8                              ## L:1336 |    *62 | store(base, at, -16);
  LABEL_GlowSprites_004C:
  j Walk                                             ## L:1339 |     63 | goto Walk;
  nop                                                ## L:1339 |    *65 | goto Walk;

OVERLAY_CODE_END:

#define zero $0
#define v0 $2
#define v1 $3
#define a0 $4
#define a1 $5
#define a2 $6
#define a3 $7
#define t0 $8
#define t1 $9
#define t2 $10
#define t3 $11
#define t4 $12
#define t5 $13
#define t6 $14
#define t7 $15
#define s0 $16
#define s1 $17
#define s2 $18
#define s3 $19
#define s4 $20
#define s5 $21
#define s6 $22
#define s7 $23
#define t8 $24
#define t9 $25
#define k0 $26
#define k1 $27
#define gp $28
#define sp $29
#define fp $30
#define ra $31

.set at
.set macro