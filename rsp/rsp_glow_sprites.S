## rspasm stamp: source=19966fdf assembly=18d4c4ff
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
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:85   |      ^ | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:86   |      2 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_READ                            ## L:87   |    **5 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Read_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:70   |      6 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Read_0001                    ## L:64   |    **9 | asm("## fence");
  nop                                                ## L:64   |    *11 | asm("## fence");
  LABEL_Read_0002:
  jr $ra                                             ## L:65   |     12 | }
  nop                                                ## L:65   |    *14 | }
Flush:
  ori $t0, $zero, %lo(COMMANDS)                      ## L:207  |      ^ | u32<$t0> buffer = COMMANDS;
  subu $t1, $s7, $t0                                 ## L:208  |      2 | u32<$t1> bytes = out - buffer;
  beq $t1, $zero, LABEL_Flush_0003                   ## L:210  |      3 | if(bytes != 0) {
  lw $t2, %lo(RING + 0)                              ## L:209  |     *5 | u32<$t2> address = load(RING);
  addu $t2, $t2, $k1                                 ## L:211  |    **8 | address += slot;
  addiu $v0, $t1, 65535                              ## L:212  |      9 | temp = bytes - 1;
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:93   |     10 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:94   |     11 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:95   |   **14 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $k1, $k1, 1024                               ## L:214  |     15 | slot += 1024;
  andi $k1, $k1, 3072                                ## L:215  |     16 | slot &= 3072;
  addu $t1, $t1, $t2                                 ## L:216  |     17 | bytes += address;
  or $s7, $zero, $t0                                 ## L:217  |     18 | out = buffer;
  LABEL_Flush_0004:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:70   |     19 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Flush_0004                   ## L:64   |   **22 | asm("## fence");
  nop                                                ## L:64   |    *24 | asm("## fence");
  LABEL_Flush_0006:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:171  |      0 | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:172  |     25 | temp &= 0x600;
  bne $v0, $zero, LABEL_Flush_0006                   ## L:172  |     26 | temp &= 0x600;
  nop                                                ## L:172  |    *28 | temp &= 0x600;
  LABEL_Flush_0007:
  mtc0 $t2, COP0_DP_START                            ## L:174  |     29 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  mtc0 $t1, COP0_DP_END                              ## L:176  |     30 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Flush_0003:
  jr $ra                                             ## L:65   |     31 | }
  nop                                                ## L:65   |    *33 | }
Drain:
  or $t3, $zero, $ra                                 ## L:254  |      ^ | u32<$t3> caller = RA;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  jal Flush                                          ## L:256  |      2 | Flush();
  nop                                                ## L:256  |     *4 | Flush();
  lw $t0, %lo(SYNC_END + 0)                          ## L:257  |      5 | u32<$t0> end = load(SYNC_END);
  lw $t1, %lo(REPORT + 0)                            ## L:258  |      6 | u32<$t1> rounds = load(REPORT, 0);
  addiu $t2, $t0, 65528                              ## L:259  |     *8 | u32<$t2> start = end - 8;
  addiu $t1, $t1, 1                                  ## L:260  |      9 | rounds += 1;
  sw $t1, %lo(0 + REPORT)($zero)                     ## L:261  |     10 | store(rounds, REPORT, 0);
  addiu $v0, $zero, 4096                             ## L:262  |     11 | temp = 0x1000;
  mtc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:263  |      0 | asm("mtc0 %0, COP0_SP_STATUS", temp);
  LABEL_Drain_0008:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:171  |      0 | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:172  |     12 | temp &= 0x600;
  bne $v0, $zero, LABEL_Drain_0008                   ## L:172  |     13 | temp &= 0x600;
  nop                                                ## L:172  |    *15 | temp &= 0x600;
  LABEL_Drain_0009:
  mtc0 $t2, COP0_DP_START                            ## L:174  |     16 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  mtc0 $t0, COP0_DP_END                              ## L:176  |     17 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Drain_000A:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:163  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:164  |     18 | temp &= 0x100;
  bne $v0, $zero, LABEL_Drain_000A                   ## L:164  |     19 | temp &= 0x100;
  nop                                                ## L:164  |    *21 | temp &= 0x100;
  LABEL_Drain_000B:
  j $t3                                              ## L:266  |     22 | goto caller;
  nop                                                ## L:266  |    *24 | goto caller;
NewRound:
  or $t8, $zero, $ra                                 ## L:354  |      ^ | u32<$t8> caller = RA;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  jal Drain                                          ## L:356  |      2 | Drain();
  nop                                                ## L:356  |     *4 | Drain();
  vmudn $v08, $v06, $v01.e5                          ## L:359  |      5 | vec16 ceiling = ones * layer.Y;
  vor $v09, $v00, $v03.e7                            ## L:360  |      6 | vec16 crowded = VZERO | k.W;
  lqv $v10, 0, 16, $fp                               ## L:361  |      ^ | vec16 contested = load(scratch, 16);
  vadd $v09, $v09, $v08.v                            ## L:362  |  ***10 | crowded:sint += ceiling;
  vmudn $v08, $v08, $v30.e0                          ## L:363  |     11 | ceiling <<= 7;
  vmudn $v09, $v09, $v30.e1                          ## L:364  |   **14 | crowded <<= 6;
  lw $v1, %lo(HEADER + 4)                            ## L:369  |      ^ | u32<$v1> pixels = load(HEADER, 4);
  lhu $s1, %lo(HEADER + 30)                          ## L:371  |     15 | pixelsStep:u16 = load(HEADER, 30);
  lhu $v0, %lo(HEADER + 20)                          ## L:372  |     16 | temp:u16 = load(HEADER, 20);
  sllv $s1, $s1, $v0                                 ## L:373  |   **19 | pixelsStep <<= temp;
  or $a0, $zero, $zero                               ## L:374  |     20 | u32<$a0> y = 0;
  ori $a1, $zero, %lo(GRID)                          ## L:375  |     21 | u32<$a1> row = GRID;
  LABEL_NewRound_000C:
  lh $v0, 18($fp)                                    ## L:379  |     22 | temp:s16 = load(scratch, 18);
  subu $v0, $v0, $a0                                 ## L:380  |   **25 | temp -= y;
  lhu $a2, 16($fp)                                   ## L:381  |     26 | x:u16 = load(scratch, 16);
  lhu $t0, %lo(HEADER + 20)                          ## L:382  |     27 | u16<$t0> shift = load(HEADER, 20);
  srlv $a3, $a2, $t0                                 ## L:383  |   **30 | at = x >> shift;
  subu $v0, $v0, $t9                                 ## L:386  |     31 | temp -= cell;
  bgez $v0, LABEL_NewRound_000E                      ## L:387  |     32 | if(temp < 0) {
  sllv $a2, $a3, $t0                                 ## L:384  |    *34 | x = at << shift;
  addu $a3, $a3, $a1                                 ## L:388  |     35 | at += row;
  LABEL_NewRound_000F:
  luv $v11, 0, 0, $a3                                ## L:392  |     36 | vec16 levels = load_vec_u8(at);
  mtc2 $a2, $v12.e0                                  ## L:394  |     37 | lefts.x = x;
  vadd $v12, $v05, $v12.e0                           ## L:395  |  ***41 | lefts:sint = ramp + lefts.x;
  vlt $v29, $v12, $v10.e2                            ## L:396  |  ***45 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vmrg $v13, $v11, $v00                              ## L:396  |     46 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vlt $v29, $v09, $v13                               ## L:397  |  ***50 | levels = crowded < inside ? ceiling : levels;
  vmrg $v11, $v08, $v11                              ## L:397  |     51 | levels = crowded < inside ? ceiling : levels;
  cfc2 $t0, $vcc                                     ## L:398  |      ^ | hits = get_vcc();
  suv $v11, 0, 0, $a3                                ## L:399  |  ***55 | store_vec_u8(levels, at);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  andi $t0, $t0, 255                                 ## L:402  |     56 | hits &= 0xFF;
  beq $t0, $zero, LABEL_NewRound_0011                ## L:403  |     57 | if(hits != 0) {
  nop                                                ## L:403  |    *59 | if(hits != 0) {
  or $t1, $zero, $a2                                 ## L:405  |     60 | u32<$t1> left = x;
  andi $v0, $t0, 1                                   ## L:407  |     61 | temp = hits & 1;
  LABEL_NewRound_0012:
  bne $v0, $zero, LABEL_NewRound_0013                ## L:408  |     62 | while(temp == 0) {
  nop                                                ## L:408  |    *64 | while(temp == 0) {
  srl $t0, $t0, 1                                    ## L:409  |     65 | hits >>= 1;
  andi $v0, $t0, 1                                   ## L:411  |     66 | temp = hits & 1;
  j LABEL_NewRound_0012                              ## L:411  |     67 | temp = hits & 1;
  addu $t1, $t1, $t9                                 ## L:410  |    *69 | left += cell;
  LABEL_NewRound_0013:
  or $t2, $zero, $t1                                 ## L:413  |     70 | right = left;
  lw $v0, %lo(REPORT + 4)                            ## L:414  |     71 | temp = load(REPORT, 4);
  LABEL_NewRound_0014:
  srl $t0, $t0, 1                                    ## L:416  |     72 | hits >>= 1;
  addiu $v0, $v0, 1                                  ## L:418  |    *74 | temp += 1;
  bne $t0, $zero, LABEL_NewRound_0014                ## L:418  |     75 | temp += 1;
  addu $t2, $t2, $t9                                 ## L:417  |    *77 | right += cell;
  LABEL_NewRound_0015:
  sw $v0, %lo(4 + REPORT)($zero)                     ## L:420  |     78 | store(temp, REPORT, 4);
  lhu $v0, %lo(HEADER + 16)                          ## L:421  |     79 | temp:u16 = load(HEADER, 16);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  sltu $at, $v0, $t2                                 ## L:423  |   **82 | if(right > temp) right = temp;
  beq $at, $zero, LABEL_NewRound_0016                ## L:423  |     83 | if(right > temp) right = temp;
  nop                                                ## L:423  |    *85 | if(right > temp) right = temp;
  or $t2, $zero, $v0                                 ## L:423  |     86 | if(right > temp) right = temp;
  LABEL_NewRound_0016:
  subu $t2, $t2, $t1                                 ## L:278  |     87 | right -= left;
  sll $t2, $t2, 2                                    ## L:279  |     88 | right <<= 2;
  sll $t1, $t1, 2                                    ## L:280  |     89 | left <<= 2;
  addu $t0, $v1, $t1                                 ## L:281  |     90 | u32<$t0> address = pixels + left;
  lhu $t4, %lo(HEADER + 18)                          ## L:283  |     91 | rows:u16 = load(HEADER, 18);
  subu $t4, $t4, $a0                                 ## L:284  |   **94 | rows -= y;
  slt $at, $t9, $t4                                  ## L:285  |     95 | if(rows > cell) rows = cell;
  beq $at, $zero, LABEL_NewRound_0018                ## L:285  |     96 | if(rows > cell) rows = cell;
  lhu $t3, %lo(HEADER + 30)                          ## L:277  |    *98 | u16<$t3> stride = load(HEADER, 30);
  or $t4, $zero, $t9                                 ## L:285  |     99 | if(rows > cell) rows = cell;
  LABEL_NewRound_0018:
  subu $t5, $t3, $t2                                 ## L:287  |   *101 | u32<$t5> shape = stride - right;
  ori $t6, $zero, %lo(COMMANDS)                      ## L:288  |    102 | u32<$t6> buffer = COMMANDS;
  or $t7, $zero, $t0                                 ## L:289  |    103 | u32<$t7> start = address;
  sll $t5, $t5, 20                                   ## L:290  |    104 | shape <<= 20;
  addu $t5, $t5, $t2                                 ## L:291  |    105 | shape += right;
  addiu $t5, $t5, 61439                              ## L:292  |    106 | shape -= 0x1001;
  or $t1, $zero, $t6                                 ## L:293  |    107 | left = buffer;
  addiu $v0, $zero, 32                               ## L:294  |    108 | temp = 32;
  LABEL_NewRound_001A:
  addu $t1, $t1, $t2                                 ## L:297  |    109 | left += right;
  addu $t0, $t0, $t3                                 ## L:298  |    110 | address += stride;
  addiu $t4, $t4, 65535                              ## L:299  |    111 | rows -= 1;
  subu $v0, $v0, $t9                                 ## L:300  |    112 | temp -= cell;
  bne $t4, $zero, LABEL_NewRound_001C                ## L:301  |    113 | if(rows == 0) temp = 0;
  addiu $t5, $t5, 4096                               ## L:296  |   *115 | shape += 0x1000;
  or $v0, $zero, $zero                               ## L:301  |    116 | if(rows == 0) temp = 0;
  LABEL_NewRound_001C:
  bgtz $v0, LABEL_NewRound_001A                      ## L:301  |    117 | if(rows == 0) temp = 0;
  nop                                                ## L:301  |   *119 | if(rows == 0) temp = 0;
  LABEL_NewRound_001B:
  jal Read                                           ## L:304  |    120 | Read(buffer, start); ## Args: $t6, $t7
  or $v0, $zero, $t5                                 ## L:303  |   *122 | temp = shape;
  LABEL_NewRound_001D:
  luv $v11, 0, 0, $t6                                ## L:307  |    123 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v12, 0, 8, $t6                                ## L:307  |    124 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v13, 0, 16, $t6                               ## L:308  |    125 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v14, 0, 24, $t6                               ## L:308  |    126 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v15, 0, 32, $t6                               ## L:309  |    127 | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  vlt $v11, $v11, $v08                               ## L:309  |      ^ | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  luv $v16, 0, 40, $t6                               ## L:310  |    128 | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  vlt $v12, $v12, $v08                               ## L:310  |      ^ | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  luv $v17, 0, 48, $t6                               ## L:311  |    129 | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  vlt $v13, $v13, $v08                               ## L:311  |      ^ | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  luv $v18, 0, 56, $t6                               ## L:312  |    130 | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  vlt $v14, $v14, $v08                               ## L:312  |      ^ | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  addiu $t6, $t6, 64                                 ## L:313  |    131 | buffer += 64;                 e = min(e, ceiling);
  vlt $v15, $v15, $v08                               ## L:313  |      ^ | buffer += 64;                 e = min(e, ceiling);
  subu $v0, $t1, $t6                                 ## L:314  |    132 | temp = left - buffer;         f = min(f, ceiling);
  vlt $v16, $v16, $v08                               ## L:314  |      ^ | temp = left - buffer;         f = min(f, ceiling);
  suv $v11, 0, -64, $t6                              ## L:315  |    133 | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  vlt $v17, $v17, $v08                               ## L:315  |      ^ | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  suv $v12, 0, -56, $t6                              ## L:316  |    134 | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  vlt $v18, $v18, $v08                               ## L:316  |      ^ | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  suv $v13, 0, -48, $t6                              ## L:317  |    135 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v14, 0, -40, $t6                              ## L:317  |    136 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v15, 0, -32, $t6                              ## L:318  |    137 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v16, 0, -24, $t6                              ## L:318  |    138 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v17, 0, -16, $t6                              ## L:319  |    139 | store_vec_u8(g, buffer, -16);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bgtz $v0, LABEL_NewRound_001D                      ## L:321  |    140 | store_vec_u8(h, buffer, -8);
  suv $v18, 0, -8, $t6                               ## L:321  |   *142 | store_vec_u8(h, buffer, -8);
  LABEL_NewRound_001E:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:93   |    143 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:94   |    144 | set_dma_addr_rdram(address);
  mtc0 $t5, COP0_DMA_WRITE                           ## L:95   |  **147 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $t4, $zero, LABEL_NewRound_0018                ## L:64   |    148 | asm("## fence");
  nop                                                ## L:64   |   *150 | asm("## fence");
  LABEL_NewRound_0011:
  sll $v0, $t9, 3                                    ## L:427  |    151 | temp = cell << 3;
  addu $a2, $a2, $v0                                 ## L:428  |    152 | x += temp;
  lh $v0, 20($fp)                                    ## L:429  |    153 | temp:s16 = load(scratch, 20);
  subu $v0, $v0, $a2                                 ## L:430  |  **156 | temp -= x;
  bgtz $v0, LABEL_NewRound_000F                      ## L:431  |    157 | at += 8;
  addiu $a3, $a3, 8                                  ## L:431  |   *159 | at += 8;
  LABEL_NewRound_000E:
  addu $a0, $a0, $t9                                 ## L:434  |    160 | y += cell;
  lh $v0, 22($fp)                                    ## L:435  |    161 | temp:s16 = load(scratch, 22);
  subu $v0, $v0, $a0                                 ## L:436  |  **164 | temp -= y;
  addu $a1, $a1, $s0                                 ## L:438  |    165 | row += columns;
  bgtz $v0, LABEL_NewRound_000C                      ## L:438  |    166 | row += columns;
  addu $v1, $v1, $s1                                 ## L:437  |   *168 | pixels += pixelsStep;
  LABEL_NewRound_001F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:70   |    169 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NewRound_001F                ## L:64   |  **172 | asm("## fence");
  nop                                                ## L:64   |   *174 | asm("## fence");
  LABEL_NewRound_0020:
  j $t8                                              ## L:443  |    175 | goto caller;
  or $s1, $zero, $zero                               ## L:442  |   *177 | u32<$s1> streak = 0;
Admit:
  vge $v23, $v10, $v10.e1                            ## L:497  |      ^ | a = max(tint, tint.y);
  vge $v13, $v08, $v00                               ## L:498  |      2 | from = max(first, VZERO);
  vlt $v14, $v09, $v01                               ## L:499  |      3 | to = min(end, layer);
  vge $v23, $v23, $v10.e2                            ## L:500  |     *5 | a = max(a, tint.z);
  vand $v24, $v13, $v04.e3                           ## L:501  |      6 | b = from & grid.w;
  vmudm $v25, $v13, $v04.e2                          ## L:502  |      7 | asm_op("vmudm", c, from, grid.z);
  vlt $v29, $v13, $v14                               ## L:503  |      8 | VTEMP = min(from, to);
  cfc2 $t0, $vcc                                     ## L:504  |      9 | start = get_vcc();
  vmudm $v29, $v23, $v02.e4                          ## L:505  |      ^ | asm_op("vmudm", VTEMP, a, look.X);
  vmadh $v10, $v06, $v31.e7                          ## L:506  |     10 | asm_op("vmadh", tint, ones, VSHIFT8.W);
  vsub $v17, $v14, $v24.v                            ## L:507  |     11 | span:sint = to - b;
  vmudn $v25, $v25, $v04.v                           ## L:508  |     12 | c *= grid;
  vsub $v08, $v24, $v08.v                            ## L:509  |     13 | first:sint = b - first;
  vsub $v09, $v09, $v24.v                            ## L:510  |     14 | end:sint -= b;
  nor $t0, $t0, $zero                                ## L:511  |      ^ | start = start ~| ZERO;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  andi $t0, $t0, 3                                   ## L:513  |     15 | start &= 3;
  bne $t0, $zero, ShapeDone                          ## L:514  |     16 | if(start != 0) goto ShapeDone;
  nop                                                ## L:514  |    *18 | if(start != 0) goto ShapeDone;
  beq $sp, $zero, Admitted                           ## L:515  |     19 | if(isGuarded == 0) goto Admitted;
  nop                                                ## L:515  |    *21 | if(isGuarded == 0) goto Admitted;
  vmudm $v23, $v10, $v02.e5                          ## L:518  |     22 | asm_op("vmudm", a, tint, look.Y);
  vmudm $v10, $v10, $v01.e6                          ## L:519  |     23 | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  mfc2 $t0, $v25.e0                                  ## L:519  |      ^ | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  vadd $v08, $v08, $v04.e4                           ## L:520  |     24 | first:sint += grid.X;                          at = c.y;
  mfc2 $t1, $v25.e1                                  ## L:520  |      ^ | first:sint += grid.X;                          at = c.y;
  vor $v20, $v00, $v00                               ## L:521  |     25 | overflow = VZERO;                              isUndoing = 0;
  or $t5, $zero, $zero                               ## L:521  |      ^ | overflow = VZERO;                              isUndoing = 0;
  vmudm $v11, $v11, $v23.e0                          ## L:522  |    *27 | asm_op("vmudm", steep, steep, a.x);            start += at;
  addu $t0, $t0, $t1                                 ## L:522  |      ^ | asm_op("vmudm", steep, steep, a.x);            start += at;
  vand $v10, $v03, $v10.e0                           ## L:523  |     28 | tint = k & tint.x;                             start += GRID;
  addiu $t0, $t0, %lo(GRID)                          ## L:523  |      ^ | tint = k & tint.x;                             start += GRID;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  Sweep:
  or $t2, $zero, $t0                                 ## L:527  |     29 | row = start;
  vor $v19, $v00, $v05                               ## L:528  |      ^ | downRamp = ramp;                               height = span.y;
  mfc2 $t4, $v17.e1                                  ## L:528  |     30 | downRamp = ramp;                               height = span.y;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Admit_0023:
  or $t1, $zero, $t2                                 ## L:531  |     31 | at = row;
  vor $v18, $v00, $v05                               ## L:532  |      ^ | acrossRamp = ramp;                           width = span.x;
  mfc2 $t3, $v17.e0                                  ## L:532  |    *33 | acrossRamp = ramp;                           width = span.x;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Admit_0025:
  vsub $v25, $v00, $v19.v                            ## L:536  |      ^ | c:sint = VZERO - downRamp;
  vsub $v23, $v00, $v18.v                            ## L:537  |    *35 | a:sint = VZERO - acrossRamp;
  vadd $v26, $v19, $v08.e1                           ## L:538  |     36 | d:sint = downRamp + first.y;
  vadd $v24, $v18, $v08.e0                           ## L:539  |     37 | b:sint = acrossRamp + first.x;
  vadd $v25, $v25, $v09.e1                           ## L:540  |     38 | c:sint += end.y;
  vadd $v23, $v23, $v09.e0                           ## L:541  |     39 | a:sint += end.x;
  vlt $v29, $v19, $v17.e1                            ## L:542  |     40 | VTEMP = min(downRamp, span.y);
  vmrg $v28, $v06, $v00                              ## L:543  |     41 | asm_op("vmrg", f, ones, VZERO);
  vlt $v25, $v25, $v26                               ## L:544  |     42 | c = min(c, d);
  vlt $v23, $v23, $v24                               ## L:545  |     43 | a = min(a, b);
  vlt $v29, $v18, $v17.e0                            ## L:546  |     44 | VTEMP = min(acrossRamp, span.x);
  vmrg $v27, $v06, $v00                              ## L:547  |     45 | asm_op("vmrg", e, ones, VZERO);
  vmudh $v29, $v25, $v11.e1                          ## L:548  |     46 | asm_op("vmudh", VTEMP, c, steep.y);
  vmadh $v22, $v06, $v12.e6                          ## L:549  |     47 | asm_op("vmadh", down, ones, bias.Z);
  vmudh $v29, $v23, $v11.e0                          ## L:550  |     48 | asm_op("vmudh", VTEMP, a, steep.x);
  vmadh $v21, $v06, $v12.e6                          ## L:551  |     49 | asm_op("vmadh", across, ones, bias.Z);
  vmudn $v28, $v28, $v10.e1                          ## L:552  |     50 | f *= tint.y;
  vand $v22, $v22, $v03.e1                           ## L:553  |     51 | down &= k.y;                               temp = at + columns;
  addu $v0, $t1, $s0                                 ## L:553  |      ^ | down &= k.y;                               temp = at + columns;
  vmudn $v27, $v27, $v10.e1                          ## L:554  |     52 | e *= tint.y;                               a = load_vec_u8(at);
  luv $v23, 0, 0, $t1                                ## L:554  |      ^ | e *= tint.y;                               a = load_vec_u8(at);
  vand $v21, $v21, $v03.e1                           ## L:555  |     53 | across &= k.y;                             b = load_vec_u8(temp);
  luv $v24, 0, 0, $v0                                ## L:555  |      ^ | across &= k.y;                             b = load_vec_u8(temp);
  addu $t6, $v0, $s0                                 ## L:556  |    *55 | u32<$t6> third = temp + columns;
  vlt $v22, $v22, $v28                               ## L:557  |      ^ | down = min(down, f);                       c = load_vec_u8(third);
  luv $v25, 0, 0, $t6                                ## L:557  |     56 | down = min(down, f);                       c = load_vec_u8(third);
  addu $t7, $t6, $s0                                 ## L:558  |     57 | u32<$t7> fourth = third + columns;
  vlt $v21, $v21, $v27                               ## L:559  |      ^ | across = min(across, e);                   d = load_vec_u8(fourth);
  luv $v26, 0, 0, $t7                                ## L:559  |     58 | across = min(across, e);                   d = load_vec_u8(fourth);
  vadd $v18, $v18, $v04.e5                           ## L:560  |      ^ | acrossRamp:sint += grid.Y;
  vlt $v27, $v21, $v22.e0                            ## L:561  |   **61 | e = min(across, down.x);
  vlt $v28, $v21, $v22.e1                            ## L:562  |     62 | f = min(across, down.y);
  vlt $v29, $v21, $v22.e2                            ## L:563  |     63 | VTEMP = min(across, down.z);
  vlt $v21, $v21, $v22.e3                            ## L:564  |     64 | across = min(across, down.w);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $t5, $zero, LABEL_Admit_0027                   ## L:566  |      ^ | if(isUndoing == 0) {
  nop                                                ## L:566  |    *66 | if(isUndoing == 0) {
  vaddc $v23, $v23, $v27.v                           ## L:567  |     67 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v24, $v24, $v28.v                           ## L:567  |     68 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v25, $v25, $v29.v                           ## L:567  |     69 | a += e; b += f; c += VTEMP; d += across;
  beq $zero, $zero, LABEL_Admit_0028                 ## L:567  |      ^ | a += e; b += f; c += VTEMP; d += across;
  vaddc $v26, $v26, $v21.v                           ## L:567  |    *71 | a += e; b += f; c += VTEMP; d += across;
  LABEL_Admit_0027:
  vsubc $v23, $v23, $v27.v                           ## L:569  |     72 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v24, $v24, $v28.v                           ## L:569  |     73 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v25, $v25, $v29.v                           ## L:569  |     74 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v26, $v26, $v21.v                           ## L:569  |     75 | a -= e; b -= f; c -= VTEMP; d -= across;
  LABEL_Admit_0028:
  vor $v27, $v23, $v24.v                             ## L:571  |    *77 | e = a | b;                                 store_vec_u8(a, at);
  suv $v23, 0, 0, $t1                                ## L:571  |      ^ | e = a | b;                                 store_vec_u8(a, at);
  vor $v28, $v25, $v26.v                             ## L:572  |    *79 | f = c | d;                                 store_vec_u8(b, temp);
  suv $v24, 0, 0, $v0                                ## L:572  |      ^ | f = c | d;                                 store_vec_u8(b, temp);
  sll $v0, $t9, 3                                    ## L:573  |     80 | temp = cell << 3;
  vadd $v29, $v00, $v00.v                            ## L:574  |      ^ | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  suv $v25, 0, 0, $t6                                ## L:574  |     81 | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  vor $v20, $v20, $v27.v                             ## L:575  |      ^ | overflow |= e;                             store_vec_u8(d, fourth);
  suv $v26, 0, 0, $t7                                ## L:575  |  ***85 | overflow |= e;                             store_vec_u8(d, fourth);
  vor $v20, $v20, $v28.v                             ## L:576  |      ^ | overflow |= f;                             width -= temp;
  subu $t3, $t3, $v0                                 ## L:576  |     86 | overflow |= f;                             width -= temp;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bgtz $t3, LABEL_Admit_0025                         ## L:578  |     87 | at += 8;
  addiu $t1, $t1, 8                                  ## L:578  |    *89 | at += 8;
  LABEL_Admit_0026:
  vadd $v19, $v19, $v04.e6                           ## L:580  |     90 | downRamp:sint += grid.Z;                     temp = cell << 2;
  sll $v0, $t9, 2                                    ## L:580  |      ^ | downRamp:sint += grid.Z;                     temp = cell << 2;
  subu $t4, $t4, $v0                                 ## L:581  |     91 | height -= temp;
  vlt $v29, $v20, $v00                               ## L:582  |      ^ | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  sll $v0, $s0, 2                                    ## L:582  |     92 | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bgtz $t4, LABEL_Admit_0023                         ## L:584  |     93 | row += temp;
  addu $t2, $t2, $v0                                 ## L:584  |    *95 | row += temp;
  LABEL_Admit_0024:
  cfc2 $v0, $vcc                                     ## L:586  |     96 | temp = get_vcc();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $t5, $zero, ShapeRefused                       ## L:589  |     97 | if(isUndoing != 0) goto ShapeRefused;
  andi $v0, $v0, 255                                 ## L:588  |  **100 | temp &= 0xFF;
  bne $v0, $zero, Sweep                              ## L:591  |    101 | if(temp != 0) goto Sweep;
  addiu $t5, $zero, 1                                ## L:590  |   *103 | isUndoing = 1;
  Admitted:
  lw $t7, 0($s6)                                     ## L:597  |    104 | u32<$t7> color = load(record, 0);
  lhu $t1, 12($s6)                                   ## L:598  |    105 | at:u16 = load(record, 12);
  lui $v0, 0x3A00                                    ## L:599  |    106 | temp = 0x3A000000;
  sw $v0, 0($s7)                                     ## L:600  |   *108 | store(temp, out, 0);
  addiu $v0, $zero, -256                             ## L:601  |    109 | temp = -256;
  xor $t7, $t7, $v0                                  ## L:602  |    110 | color ^= temp;
  sw $t7, 4($s7)                                     ## L:603  |    111 | store(color, out, 4);
  lui $v0, 0x2E00                                    ## L:604  |    112 | temp = 0x2E000000;
  sw $v0, 8($s7)                                     ## L:605  |    113 | store(temp, out, 8);
  sll $t1, $t1, 16                                   ## L:606  |    114 | at <<= 16;
  sw $t1, 12($s7)                                    ## L:607  |    115 | store(at, out, 12);
  or $s1, $zero, $zero                               ## L:608  |    116 | streak = 0;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  beq $s3, $s2, LABEL_Admit_002B                     ## L:611  |    117 | if(material != loaded) {
  addiu $s7, $s7, 16                                 ## L:610  |   *119 | out += 16;
  or $s2, $zero, $s3                                 ## L:612  |    120 | loaded = material;
  addiu $t7, $s3, 16                                 ## L:613  |    121 | color = material + 16;
  addu $t7, $t7, $k0                                 ## L:614  |    122 | color += list;
  or $t6, $zero, $s7                                 ## L:615  |    123 | buffer = out;
  addiu $s7, $s7, 112                                ## L:616  |    124 | out += 112;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j Read                                             ## L:619  |    125 | goto Read;
  addiu $v0, $zero, 111                              ## L:618  |   *127 | temp = 111;
  LABEL_Admit_002B:
  jr $ra                                             ## L:620  |    128 | }
  nop                                                ## L:620  |   *130 | }
Upright:
  llv $v15, 0, 4, $s6                                ## L:669  |      ^ | corner.xy = load(record, 4).xy;
  llv $v17, 0, 8, $s6                                ## L:670  |      2 | size.xy = load(record, 8).xy;
  luv $v10, 0, 0, $s6                                ## L:671  |      3 | tint = load_vec_u8(record);
  vor $v12, $v00, $v02                               ## L:672  |      ^ | bias = look;
  vmudm $v29, $v07, $v03.e0                          ## L:674  |      4 | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v18, $v15, $v31.e3                          ## L:675  |      5 | asm_op("vmadm", near, corner, VSHIFT8.w);
  vmadm $v19, $v17, $v31.e3                          ## L:676  |      6 | asm_op("vmadm", far, size, VSHIFT8.w);
  vrcp $v21.e0, $v17.e0                              ## L:678  |      7 | asm_op("vrcp", reciprocal:ufract.x, size.x);
  vrcph $v20.e0, $v17.e0                             ## L:679  |      8 | asm_op("vrcph", reciprocal:sint.x, size.x);
  vrcp $v21.e1, $v17.e1                              ## L:680  |      9 | asm_op("vrcp", reciprocal:ufract.y, size.y);
  vrcph $v20.e1, $v17.e1                             ## L:681  |     10 | asm_op("vrcph", reciprocal:sint.y, size.y);
  vlt $v08, $v18, $v19                               ## L:682  |     11 | first = min(near, far);
  vge $v09, $v18, $v19                               ## L:683  |     12 | end = max(near, far);
  vmudn $v29, $v21, $v02                             ## L:684  |     13 | asm_op("vmudn", VTEMP, reciprocal:ufract, look);
  vmadh $v16, $v20, $v02                             ## L:685  |     14 | asm_op("vmadh", step, reciprocal:sint, look);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  jal Admit                                          ## L:689  |      ^ | Admit();
  vabs $v11, $v16, $v16                              ## L:687  | ****19 | steep = abs(step);
  vmudn $v29, $v13, $v31.e6                          ## L:694  |     20 | VTEMP = from * 512;                         x = to.x;
  mfc2 $t2, $v14.e0                                  ## L:694  |      ^ | VTEMP = from * 512;                         x = to.x;
  vmadn $v29, $v15, $v03.e2                          ## L:695  |     21 | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  mfc2 $t3, $v14.e1                                  ## L:695  |      ^ | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  vmadn $v17, $v06, $v31.e7                          ## L:696  |     22 | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  lui $t4, 0x2400                                    ## L:696  |      ^ | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  ori $v0, $zero, %lo(LOOK)                          ## L:697  |     23 | temp = LOOK;
  llv $v18, 0, 4, $v0                                ## L:698  |     24 | offset.xy = load(temp, 4).xy;
  sll $t2, $t2, 14                                   ## L:699  |     25 | x <<= 14;
  sll $t3, $t3, 2                                    ## L:700  |     26 | y <<= 2;
  vmulf $v17, $v17, $v16                             ## L:701  |      ^ | asm_op("vmulf", inset, inset, step);        word |= x;
  or $t4, $t4, $t2                                   ## L:701  |     27 | asm_op("vmulf", inset, inset, step);        word |= x;
  vmulf $v16, $v16, $v31.e1                          ## L:702  |      ^ | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  or $t4, $t4, $t3                                   ## L:702  |     28 | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  mfc2 $t2, $v13.e0                                  ## L:703  |     29 | x = from.x;
  mfc2 $t3, $v13.e1                                  ## L:704  |     30 | y = from.y;
  vadd $v17, $v17, $v18.v                            ## L:705  |      ^ | inset:sint += offset;                       x <<= 14;
  sll $t2, $t2, 14                                   ## L:705  |    *32 | inset:sint += offset;                       x <<= 14;
  sll $t3, $t3, 2                                    ## L:706  |     33 | y <<= 2;
  sw $t4, 0($s7)                                     ## L:707  |     34 | store(word, out, 0);
  or $t2, $t2, $t3                                   ## L:708  |     35 | x |= y;
  sw $t2, 4($s7)                                     ## L:709  |     36 | store(x, out, 4);
  slv $v16, 0, 12, $s7                               ## L:710  |     37 | store(step.xy, out, 12);
  slv $v17, 0, 8, $s7                                ## L:711  |     38 | store(inset.xy, out, 8);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j ShapeDone                                        ## L:714  |     39 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:713  |    *41 | out += 16;
Polygon:
  llv $v21, 0, 4, $s6                                ## L:809  |      ^ | corner.xy = load(record, 4).xy;
  luv $v10, 0, 0, $s6                                ## L:810  |      2 | tint = load_vec_u8(record);
  or $a0, $zero, $fp                                 ## L:811  |      3 | v0 = scratch;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:813  |      4 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_002C                   ## L:813  |      5 | if(units == 3) {
  nop                                                ## L:813  |     *7 | if(units == 3) {
  ori $at, $zero, %lo(COLOR_LANES)                   ## L:814  |      8 | vec16 invert = load(COLOR_LANES);
  lqv $v23, 0, 0, $at                                ## L:814  |      9 | vec16 invert = load(COLOR_LANES);
  luv $v19, 0, 16, $s6                               ## L:815  |     10 | changeA = load_vec_u8(record, 16);
  luv $v20, 0, 32, $s6                               ## L:816  |     11 | changeB = load_vec_u8(record, 32);
  llv $v17, 0, 20, $s6                               ## L:817  |     12 | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  vmudm $v15, $v10, $v31.e6                          ## L:817  |      ^ | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  llv $v18, 0, 36, $s6                               ## L:818  |     13 | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vand $v23, $v23, $v02.e7                           ## L:818  |      ^ | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vge $v10, $v10, $v19                               ## L:819  |     14 | tint = max(tint, changeA);
  vmudm $v19, $v19, $v31.e6                          ## L:820  |     15 | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:820  |      ^ | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  vge $v10, $v10, $v20                               ## L:821  |   **18 | tint = max(tint, changeB);
  vmudm $v20, $v20, $v31.e6                          ## L:822  |     19 | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  ldv $v19, 8, 24, $s6                               ## L:822  |      ^ | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  vsub $v17, $v17, $v21.v                            ## L:823  |     20 | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  ldv $v20, 8, 40, $s6                               ## L:823  |      ^ | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  vsub $v18, $v18, $v21.v                            ## L:824  |     21 | sideB:sint -= corner;
  vxor $v15, $v15, $v23.v                            ## L:825  |     22 | origin ^= invert;
  vxor $v19, $v19, $v23.v                            ## L:826  |     23 | changeA ^= invert;
  vxor $v20, $v20, $v23.v                            ## L:827  |     24 | changeB ^= invert;
  vsub $v19, $v19, $v15.v                            ## L:828  |   **27 | changeA:sint -= origin;          opcode = 0x0F00;
  vor $v22, $v00, $v00                               ## L:829  |     28 | other = VZERO;
  vsub $v20, $v20, $v15.v                            ## L:830  |     29 | changeB:sint -= origin;
  beq $zero, $zero, LABEL_Polygon_002D               ## L:830  |      ^ | changeB:sint -= origin;
  addiu $t8, $zero, 3840                             ## L:828  |    *31 | changeA:sint -= origin;          opcode = 0x0F00;
  LABEL_Polygon_002C:
  vor $v19, $v00, $v00                               ## L:832  |     32 | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  llv $v17, 0, 16, $s6                               ## L:832  |      ^ | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  vor $v20, $v00, $v00                               ## L:833  |     33 | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  llv $v18, 0, 20, $s6                               ## L:833  |      ^ | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  vor $v15, $v00, $v00                               ## L:834  |     34 | origin = VZERO;                  opcode = 0x0A00;
  addiu $t8, $zero, 2560                             ## L:834  |      ^ | origin = VZERO;                  opcode = 0x0A00;
  lsv $v19, 8, 24, $s6                               ## L:835  |     35 | changeA.X = load(record, 24).x;
  lsv $v20, 10, 26, $s6                              ## L:836  |    *37 | changeB.Y = load(record, 26).x;
  vor $v22, $v00, $v18                               ## L:837  |      ^ | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:837  |     38 | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  LABEL_Polygon_002D:
  vsub $v08, $v00, $v17.v                            ## L:842  |      ^ | first:sint = VZERO - sideA;
  vsub $v09, $v00, $v18.v                            ## L:843  |     39 | end:sint = VZERO - sideB;
  vadd $v13, $v21, $v17.v                            ## L:844  |    *41 | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  slv $v21, 0, 0, $fp                                ## L:844  |      ^ | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  vadd $v14, $v21, $v18.v                            ## L:845  |     42 | to:sint = corner + sideB;
  vmudh $v29, $v17, $v18.e1                          ## L:846  |     43 | asm_op("vmudh", VTEMP, sideA, sideB.y);
  vmadh $v29, $v18, $v08.e1                          ## L:847  |     44 | asm_op("vmadh", VTEMP, sideB, first.y);
  vsar $v23, COP2_ACC_HI                             ## L:848  |     45 | area = get_acc();
  vsar $v24, COP2_ACC_MD                             ## L:848  |     46 | area = get_acc();
  vadd $v22, $v22, $v13.v                            ## L:849  |     47 | other:sint += from;                store(from.xy, scratch, 4);
  slv $v13, 0, 4, $fp                                ## L:849  |      ^ | other:sint += from;                store(from.xy, scratch, 4);
  vmudh $v29, $v19, $v18.e1                          ## L:850  |     48 | asm_op("vmudh", VTEMP, changeA, sideB.y);
  slv $v14, 0, 8, $fp                                ## L:851  |      ^ | store(to.xy, scratch, 8);
  vmadh $v29, $v20, $v08.e1                          ## L:852  |     49 | asm_op("vmadh", VTEMP, changeB, first.y);
  mfc2 $t2, $v23.e0                                  ## L:853  |      ^ | s32<$t2> divisor = area:sint.x;
  mfc2 $v0, $v24.e0                                  ## L:854  |     50 | temp = area:ufract.x;
  vsar $v25, COP2_ACC_HI                             ## L:855  |      ^ | perColumn = get_acc();
  vsar $v26, COP2_ACC_MD                             ## L:855  |   **53 | perColumn = get_acc();
  slv $v22, 0, 12, $fp                               ## L:856  |      ^ | store(other.xy, scratch, 12);
  vmudh $v29, $v20, $v17.e0                          ## L:857  |     54 | asm_op("vmudh", VTEMP, changeB, sideA.x);
  sll $t2, $t2, 16                                   ## L:858  |      ^ | divisor <<= 16;
  vmadh $v29, $v19, $v09.e0                          ## L:859  |     55 | asm_op("vmadh", VTEMP, changeA, end.x);
  andi $v0, $v0, 65535                               ## L:860  |      ^ | temp &= 0xFFFF;
  vsar $v27, COP2_ACC_HI                             ## L:861  |     56 | perRow = get_acc();
  vsar $v28, COP2_ACC_MD                             ## L:861  |     57 | perRow = get_acc();
  or $t2, $t2, $v0                                   ## L:862  |      ^ | divisor |= temp;
  vlt $v08, $v21, $v13                               ## L:865  |     58 | first = min(corner, from);
  vge $v09, $v21, $v13                               ## L:866  |     59 | end = max(corner, from);
  vlt $v21, $v14, $v22                               ## L:867  |     60 | corner = min(to, other);
  vge $v22, $v14, $v22                               ## L:868  |     61 | other = max(to, other);
  lui $t3, 0x20                                      ## L:871  |      ^ | s32<$t3> scale = 0x200000;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  beq $t2, $zero, ShapeDone                          ## L:873  |     62 | if(divisor == 0) goto ShapeDone;
  nop                                                ## L:873  |    *64 | if(divisor == 0) goto ShapeDone;
  bgez $t2, LABEL_Polygon_002F                       ## L:874  |     65 | if(divisor < 0) {
  nop                                                ## L:874  |    *67 | if(divisor < 0) {
  subu $t2, $zero, $t2                               ## L:875  |     68 | divisor = ZERO - divisor;
  subu $t3, $zero, $t3                               ## L:876  |     69 | scale = ZERO - scale;
  xori $t8, $t8, 128                                 ## L:877  |     70 | opcode ^= 0x80;
  LABEL_Polygon_002F:
  vlt $v08, $v08, $v21                               ## L:879  |      ^ | first = min(first, corner);
  vge $v09, $v09, $v22                               ## L:880  |     71 | end = max(end, other);
  vadd $v09, $v09, $v30.e4                           ## L:881  |  ***75 | end:sint += 8;
  xori $t8, $t8, 128                                 ## L:882  |      ^ | opcode ^= 0x80;
  ori $v0, $zero, 0xFFFF                             ## L:883  |     76 | temp = 0xFFFF;
  LABEL_Polygon_0030:
  slt $at, $t2, $v0                                  ## L:884  |     77 | while(divisor >= temp) {
  bne $at, $zero, LABEL_Polygon_0031                 ## L:884  |     78 | while(divisor >= temp) {
  nop                                                ## L:884  |    *80 | while(divisor >= temp) {
  sra $t3, $t3, 1                                    ## L:886  |     81 | scale >>= 1;
  j LABEL_Polygon_0030                               ## L:886  |     82 | scale >>= 1;
  sra $t2, $t2, 1                                    ## L:885  |    *84 | divisor >>= 1;
  LABEL_Polygon_0031:
  sra $v0, $t2, 15                                   ## L:888  |     85 | temp = divisor >> 15;
  addu $t2, $t2, $v0                                 ## L:889  |     86 | divisor += temp;
  srav $t2, $t2, $v0                                 ## L:890  |     87 | divisor >>= temp;
  srav $t3, $t3, $v0                                 ## L:891  |     88 | scale >>= temp;
  vmudm $v29, $v07, $v03.e6                          ## L:892  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v08, $v08, $v31.e3                          ## L:893  |     89 | asm_op("vmadm", first, first, VSHIFT8.w);
  vmudm $v29, $v07, $v03.e6                          ## L:894  |     90 | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v09, $v09, $v31.e3                          ## L:895  |     91 | asm_op("vmadm", end, end, VSHIFT8.w);
  addiu $a1, $a0, 4                                  ## L:897  |      ^ | v1 = v0 + 4;
  addiu $a2, $a0, 8                                  ## L:898  |     92 | v2 = v0 + 8;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:900  |     93 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0032                   ## L:900  |     94 | if(units == 3) {
  nop                                                ## L:900  |    *96 | if(units == 3) {
  LABEL_Polygon_0034:
  lh $t0, 2($a0)                                     ## L:903  |     97 | s16<$t0> a = load(v0, 2);
  lh $t1, 2($a1)                                     ## L:904  |     98 | s16<$t1> b = load(v1, 2);
  lh $v0, 2($a2)                                     ## L:905  |     99 | temp:s16 = load(v2, 2);
  or $a3, $zero, $a0                                 ## L:906  |    100 | v3 = v0;
  or $a0, $zero, $a1                                 ## L:907  |    101 | v0 = v1;
  or $a1, $zero, $a2                                 ## L:908  |    102 | v1 = v2;
  slt $t0, $t0, $t1                                  ## L:909  |    103 | a = a < b;
  slt $v0, $v0, $t1                                  ## L:910  |    104 | temp = temp < b;
  or $v0, $v0, $t0                                   ## L:911  |    105 | temp |= a;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Polygon_0034                 ## L:913  |    106 | v2 = v3;
  or $a2, $zero, $a3                                 ## L:913  |   *108 | v2 = v3;
  LABEL_Polygon_0035:
  beq $zero, $zero, LABEL_Polygon_0033               ## L:913  |    109 | v2 = v3;
  nop                                                ## L:913  |   *111 | v2 = v3;
  LABEL_Polygon_0032:
  lh $t0, 18($s6)                                    ## L:917  |    112 | s16<$t0> a = load(record, 18);
  lh $t1, 22($s6)                                    ## L:918  |    113 | s16<$t1> b = load(record, 22);
  slt $t0, $t0, $zero                                ## L:919  |   *115 | a = a < ZERO;
  slt $t1, $t1, $zero                                ## L:920  |    116 | b = b < ZERO;
  xor $v0, $t0, $t1                                  ## L:921  |    117 | temp = a ^ b;
  sll $v0, $v0, 7                                    ## L:922  |    118 | temp <<= 7;
  xor $t8, $t8, $v0                                  ## L:923  |    119 | opcode ^= temp;
  sll $t0, $t0, 2                                    ## L:924  |    120 | a <<= 2;
  sll $t1, $t1, 3                                    ## L:925  |    121 | b <<= 3;
  or $a0, $a0, $t0                                   ## L:926  |    122 | v0 |= a;
  or $a0, $a0, $t1                                   ## L:927  |    123 | v0 |= b;
  xori $a1, $a0, 4                                   ## L:928  |    124 | v1 = v0 ^ 4;
  xori $a2, $a0, 8                                   ## L:929  |    125 | v2 = v0 ^ 8;
  LABEL_Polygon_0033:
  lh $t0, 2($a1)                                     ## L:730  |    126 | s16<$t0> a = load(upper, 2);
  lh $t1, 2($a2)                                     ## L:731  |    127 | s16<$t1> b = load(lower, 2);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  slt $at, $t1, $t0                                  ## L:733  |  **130 | if(b < a) {
  beq $at, $zero, LABEL_Polygon_0036                 ## L:733  |    131 | if(b < a) {
  nop                                                ## L:733  |   *133 | if(b < a) {
  or $v0, $zero, $a1                                 ## L:734  |    134 | temp = upper;
  or $a1, $zero, $a2                                 ## L:735  |    135 | upper = lower;
  or $a2, $zero, $v0                                 ## L:736  |    136 | lower = temp;
  xori $t8, $t8, 128                                 ## L:737  |    137 | opcode ^= 0x80;
  LABEL_Polygon_0036:
  addiu $at, $zero, 3                                ## L:933  |    138 | if(units == 3) v3 = v2;
  bne $v1, $at, LABEL_Polygon_0037                   ## L:933  |    139 | if(units == 3) v3 = v2;
  xori $a3, $a0, 12                                  ## L:932  |   *141 | v3 = v0 ^ 12;
  or $a3, $zero, $a2                                 ## L:933  |    142 | if(units == 3) v3 = v2;
  LABEL_Polygon_0037:
  llv $v16, 0, 0, $a0                                ## L:938  |    143 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 4, 0, $a0                                ## L:938  |    144 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 8, 0, $a1                                ## L:938  |    145 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 12, 0, $a2                               ## L:938  |    146 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v21, 0, 0, $a2                                ## L:939  |    147 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 4, 0, $a1                                ## L:939  |    148 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 8, 0, $a3                                ## L:939  |    149 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 12, 0, $a3                               ## L:939  |    150 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  sra $v0, $t3, 16                                   ## L:940  |    151 | temp = scale >> 16;
  mtc2 $t3, $v24.e0                                  ## L:941  |   *153 | asm_op("mtc2", scale, area:ufract.x);
  mtc2 $v0, $v23.e0                                  ## L:942  |    154 | asm_op("mtc2", temp, area:sint.x);
  vsub $v22, $v21, $v16.v                            ## L:943  |      ^ | divisors:sint = bottom - top;
  sqv $v21, 0, 32, $fp                               ## L:944  |  **157 | store(bottom, scratch, 32);
  vor $v11, $v00, $v00                               ## L:945  |      ^ | steep = VZERO;
  vmudn $v12, $v06, $v03.e1                          ## L:946  |    158 | bias = ones * k.y;
  vge $v22, $v22, $v06                               ## L:947  |    159 | divisors = max(divisors, ones);
  mtc2 $t2, $v22.e0                                  ## L:948  |    160 | divisors.x = divisor;
  vadd $v13, $v06, $v06.v                            ## L:952  |      ^ | from:sint = ones + ones;
  vrcp $v18.e0, $v22.e0                              ## L:953  | ***164 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcph $v17.e0, $v22.e0                             ## L:953  |    165 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcp $v18.e1, $v22.e1                              ## L:954  |    166 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcph $v17.e1, $v22.e1                             ## L:954  |    167 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcp $v18.e3, $v22.e3                              ## L:955  |    168 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcph $v17.e3, $v22.e3                             ## L:955  |    169 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcp $v18.e5, $v22.e5                              ## L:956  |    170 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vrcph $v17.e5, $v22.e5                             ## L:956  |    171 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vmudn $v14, $v22, $v30.e6                          ## L:957  |    172 | to = divisors << 1;
  vrcp $v18.e7, $v22.e7                              ## L:958  |    173 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vrcph $v17.e7, $v22.e7                             ## L:958  |    174 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vmudl $v20, $v18, $v14.v                           ## L:959  |  **177 | factor = reciprocal * to:ufract;
  vmadm $v19, $v17, $v14.v                           ## L:959  |    178 | factor = reciprocal * to:ufract;
  vmadn $v20, $v00, $v00                             ## L:959  |    179 | factor = reciprocal * to:ufract;
  vsubc $v20, $v00, $v20                             ## L:960  | ***183 | asm_op("vsubc", factor:ufract, VZERO, factor:ufract);
  vsub $v19, $v13, $v19                              ## L:961  |    184 | asm_op("vsub", factor:sint, from, factor:sint);
  vmudl $v29, $v18, $v20.v                           ## L:962  |  **187 | factor = reciprocal * factor;
  vmadm $v29, $v17, $v20.v                           ## L:962  |    188 | factor = reciprocal * factor;
  vmadn $v20, $v18, $v19.v                           ## L:962  |    189 | factor = reciprocal * factor;
  vmadh $v19, $v17, $v19.v                           ## L:962  |    190 | factor = reciprocal * factor;
  vmudl $v29, $v26, $v20.e0                          ## L:965  |  **193 | reciprocal = perColumn * factor.x;
  vmadm $v29, $v25, $v20.e0                          ## L:965  |    194 | reciprocal = perColumn * factor.x;
  vmadn $v18, $v26, $v19.e0                          ## L:965  |    195 | reciprocal = perColumn * factor.x;
  vmadh $v17, $v25, $v19.e0                          ## L:965  |    196 | reciprocal = perColumn * factor.x;
  vmudl $v29, $v28, $v20.e0                          ## L:966  |    197 | perColumn = perRow * factor.x;
  vmadm $v29, $v27, $v20.e0                          ## L:966  |    198 | perColumn = perRow * factor.x;
  vmadn $v26, $v28, $v19.e0                          ## L:966  |    199 | perColumn = perRow * factor.x;
  vmadh $v25, $v27, $v19.e0                          ## L:966  |    200 | perColumn = perRow * factor.x;
  sqv $v19, 0, 48, $fp                               ## L:967  |      ^ | store(factor, scratch, 48);
  sqv $v20, 0, 64, $fp                               ## L:967  |  **203 | store(factor, scratch, 48);
  vmudl $v29, $v26, $v24.e0                          ## L:968  |      ^ | perRow = perColumn * area.x;
  vmadm $v29, $v25, $v24.e0                          ## L:968  |    204 | perRow = perColumn * area.x;
  vmadn $v28, $v26, $v23.e0                          ## L:968  |    205 | perRow = perColumn * area.x;
  vmadh $v27, $v25, $v23.e0                          ## L:968  |    206 | perRow = perColumn * area.x;
  vmudl $v29, $v18, $v24.e0                          ## L:969  |    207 | perColumn = reciprocal * area.x;
  vmadm $v29, $v17, $v24.e0                          ## L:969  |    208 | perColumn = reciprocal * area.x;
  vmadn $v26, $v18, $v23.e0                          ## L:969  |    209 | perColumn = reciprocal * area.x;
  vmadh $v25, $v17, $v23.e0                          ## L:969  |    210 | perColumn = reciprocal * area.x;
  sqv $v27, 0, 80, $fp                               ## L:970  |      ^ | store(perRow, scratch, 80);
  sqv $v28, 0, 96, $fp                               ## L:970  |    211 | store(perRow, scratch, 80);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:972  |    212 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0038                   ## L:972  |    213 | if(units == 3) {
  nop                                                ## L:972  |   *215 | if(units == 3) {
  vabs $v13, $v25, $v25                              ## L:974  |    216 | asm_op("vabs", from, perColumn:sint, perColumn:sint);
  vabs $v14, $v27, $v27                              ## L:975  |    217 | asm_op("vabs", to, perRow:sint, perRow:sint);
  vmudh $v29, $v10, $v06                             ## L:976  |    218 | asm_op("vmudh", VTEMP, tint, ones);
  vmadh $v29, $v06, $v31.e7                          ## L:977  |    219 | asm_op("vmadh", VTEMP, ones, VSHIFT8.W);
  vmadh $v29, $v13, $v30.e2                          ## L:978  |    220 | asm_op("vmadh", VTEMP, from, VSHIFT.z);
  vmadh $v10, $v14, $v30.e2                          ## L:979  |    221 | asm_op("vmadh", tint, to, VSHIFT.z);
  LABEL_Polygon_0038:
  sqv $v25, 0, 112, $fp                              ## L:981  |      ^ | store(perColumn, scratch, 112);
  sqv $v26, 0, 128, $fp                              ## L:981  |    222 | store(perColumn, scratch, 112);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  jal Admit                                          ## L:983  |    223 | Admit();
  nop                                                ## L:983  |   *225 | Admit();
  lqv $v25, 0, 32, $fp                               ## L:992  |    226 | vec16<$v25> bottom = load(scratch, 32);
  lqv $v21, 0, 48, $fp                               ## L:994  |    227 | start = load(scratch, 48);
  lqv $v22, 0, 64, $fp                               ## L:994  |    228 | start = load(scratch, 48);
  llv $v12, 0, 4, $s6                                ## L:995  |    229 | anchor:sint.xy = load(record, 4).xy;
  vmudm $v29, $v07, $v03.e0                          ## L:998  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v14, $v16, $v31.e3                          ## L:999  |    230 | asm_op("vmadm", rows, top, VSHIFT8.w);
  vmadn $v27, $v00, $v00                             ## L:1000 |    231 | asm_op("vmadn", drop, VZERO, VZERO);
  vsub $v26, $v25, $v16.v                            ## L:1001 |    232 | width:sint = bottom - top;
  vmudm $v29, $v07, $v03.e0                          ## L:1002 |    233 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v17, 0, 112, $fp                              ## L:1002 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v18, 0, 128, $fp                              ## L:1002 |    234 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  vmadm $v25, $v25, $v31.e3                          ## L:1003 |      ^ | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v19, 0, 80, $fp                               ## L:1003 |    235 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v20, 0, 96, $fp                               ## L:1003 |    236 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  vsub $v12, $v12, $v30.e4                           ## L:1004 |      ^ | anchor:sint -= 8;
  vor $v26, $v00, $v26.q0                            ## L:1005 |    237 | width = width.xxzzXXZZ;
  vsub $v16, $v16, $v30.e4                           ## L:1006 |   *239 | top:sint -= 8;                              firstRow = rows.y;
  mfc2 $a0, $v14.e1                                  ## L:1006 |      ^ | top:sint -= 8;                              firstRow = rows.y;
  vxor $v27, $v27, $v03.e3                           ## L:1007 |    240 | drop ^= k.w;                                middleRow = bottom.w;
  mfc2 $a1, $v25.e3                                  ## L:1007 |      ^ | drop ^= k.w;                                middleRow = bottom.w;
  vabs $v28, $v26, $v06                              ## L:1008 |  **243 | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  mfc2 $a2, $v25.e1                                  ## L:1008 |      ^ | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  vabs $v26, $v26, $v26                              ## L:1009 |    244 | width = abs(width);                         lastRow = bottom.W;
  mfc2 $a3, $v25.e7                                  ## L:1009 |      ^ | width = abs(width);                         lastRow = bottom.W;
  vsub $v25, $v25, $v14.v                            ## L:1010 |    245 | bottom:sint -= rows;
  vor $v16, $v00, $v16.q0                            ## L:1011 |    246 | top = top.xxzzXXZZ;
  vmudm $v12, $v12, $v31.e3                          ## L:1012 |    247 | asm_op("vmudm", anchor:sint, anchor:sint, VSHIFT8.w);
  vmadn $v13, $v00, $v00                             ## L:1013 |    248 | asm_op("vmadn", anchor:ufract, VZERO, VZERO);
  vmudn $v26, $v26, $v30.e6                          ## L:1014 |    249 | width <<= 1;
  vmudl $v24, $v22, $v26.v                           ## L:1018 | ***253 | along = start * width:ufract;
  vmadm $v23, $v21, $v26.v                           ## L:1018 |    254 | along = start * width:ufract;
  vmadn $v24, $v00, $v00                             ## L:1018 |    255 | along = start * width:ufract;
  vmudn $v29, $v06, $v30.e5                          ## L:1019 |    256 | asm_op("vmudn", VTEMP, ones, VSHIFT.Y);
  vmadn $v11, $v24, $v28                             ## L:1020 |  **259 | asm_op("vmadn", slope:ufract, along:ufract, sign);
  vmadh $v10, $v23, $v28                             ## L:1021 |    260 | asm_op("vmadh", slope:sint, along:sint, sign);
  vmudm $v29, $v16, $v31.e3                          ## L:1022 |    261 | asm_op("vmudm", VTEMP, top, VSHIFT8.w);
  vmadl $v29, $v11, $v27                             ## L:1023 |   *263 | asm_op("vmadl", VTEMP, slope:ufract, drop);
  vmadm $v08, $v10, $v27                             ## L:1024 |    264 | asm_op("vmadm", x:sint, slope:sint, drop);
  vmadn $v09, $v00, $v00                             ## L:1025 |    265 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vand $v11, $v11, $v03.e4                           ## L:1026 |    266 | slope:ufract &= k.X;
  vlt $v29, $v06, $v25                               ## L:1028 |    267 | VTEMP = min(ones, bottom);
  vmrg $v10, $v10, $v00                              ## L:1029 |    268 | asm_op("vmrg", slope:sint, slope:sint, VZERO);
  vand $v09, $v09, $v03.e5                           ## L:1030 |    269 | x:ufract &= k.Y;
  vmrg $v11, $v11, $v00                              ## L:1031 |    270 | asm_op("vmrg", slope:ufract, slope:ufract, VZERO);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Polygon_0039:
  beq $a0, $a2, LABEL_Polygon_003B                   ## L:1037 |      ^ | if(firstRow != endRow) {
  nop                                                ## L:1037 |   *272 | if(firstRow != endRow) {
  vsubc $v26, $v09, $v13.e0                          ## L:1039 |    273 | right = x - anchor.x;
  vsub $v25, $v08, $v12.e0                           ## L:1039 |    274 | right = x - anchor.x;
  vsubc $v28, $v00, $v13.e1                          ## L:1040 |    275 | asm_op("vsubc", down:ufract, VZERO, anchor:ufract.y);
  vsub $v27, $v14, $v12.e1                           ## L:1041 |    276 | asm_op("vsub", down:sint, rows, anchor:sint.y);
  vmudn $v29, $v20, $v06                             ## L:1042 |    277 | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  sh $t8, 0($s7)                                     ## L:1042 |      ^ | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  vmadh $v29, $v19, $v06                             ## L:1043 |    278 | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  sll $v0, $a2, 2                                    ## L:1043 |      ^ | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  vmadl $v29, $v18, $v11.e1                          ## L:1044 |    279 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadm $v29, $v17, $v11.e1                          ## L:1044 |    280 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadn $v24, $v18, $v10.e1                          ## L:1044 |    281 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadh $v23, $v17, $v10.e1                          ## L:1044 |    282 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sh $v0, 2($s7)                                     ## L:1044 |      ^ | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sll $v0, $a1, 2                                    ## L:1045 |    283 | temp = middleRow << 2;
  vmadn $v24, $v00, $v00                             ## L:1046 |      ^ | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  sh $v0, 4($s7)                                     ## L:1046 |    284 | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  vmudm $v29, $v06, $v31.e0                          ## L:1047 |      ^ | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  sll $v0, $a0, 2                                    ## L:1047 |    285 | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  vmadh $v29, $v15, $v06                             ## L:1048 |      ^ | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  sh $v0, 6($s7)                                     ## L:1048 |    286 | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  ssv $v08, 10, 8, $s7                               ## L:1049 |    287 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  ssv $v09, 10, 10, $s7                              ## L:1049 |    288 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  vmadl $v29, $v18, $v26.e1                          ## L:1050 |      ^ | start = perColumn +* right.y;
  vmadm $v29, $v17, $v26.e1                          ## L:1050 |    289 | start = perColumn +* right.y;
  vmadn $v22, $v18, $v25.e1                          ## L:1050 |    290 | start = perColumn +* right.y;
  vmadh $v21, $v17, $v25.e1                          ## L:1050 |    291 | start = perColumn +* right.y;
  ssv $v10, 10, 12, $s7                              ## L:1051 |      ^ | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v11, 10, 14, $s7                              ## L:1051 |    292 | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v08, 2, 16, $s7                               ## L:1052 |    293 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  ssv $v09, 2, 18, $s7                               ## L:1052 |    294 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  vmadl $v29, $v20, $v28.e1                          ## L:1053 |      ^ | start = perRow +* down.y;
  vmadm $v29, $v19, $v28.e1                          ## L:1053 |    295 | start = perRow +* down.y;
  vmadn $v22, $v20, $v27.e1                          ## L:1053 |    296 | start = perRow +* down.y;
  vmadh $v21, $v19, $v27.e1                          ## L:1053 |    297 | start = perRow +* down.y;
  ssv $v10, 2, 20, $s7                               ## L:1054 |      ^ | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  ssv $v11, 2, 22, $s7                               ## L:1054 |    298 | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  vmadn $v22, $v00, $v00                             ## L:1055 |      ^ | asm_op("vmadn", start:ufract, VZERO, VZERO);
  ssv $v08, 6, 24, $s7                               ## L:1056 |    299 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v09, 6, 26, $s7                               ## L:1056 |    300 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v10, 6, 28, $s7                               ## L:1057 |    301 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ssv $v11, 6, 30, $s7                               ## L:1057 |    302 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1060 |    303 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003C                   ## L:1060 |    304 | if(units == 3) {
  addiu $s7, $s7, 32                                 ## L:1059 |   *306 | out += 32;
  sdv $v21, 0, 0, $s7                                ## L:744  |    307 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v17, 0, 8, $s7                                ## L:744  |    308 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v22, 0, 16, $s7                               ## L:745  |    309 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v18, 0, 24, $s7                               ## L:745  |    310 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v23, 0, 32, $s7                               ## L:746  |    311 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v19, 0, 40, $s7                               ## L:746  |    312 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v24, 0, 48, $s7                               ## L:747  |    313 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  sdv $v20, 0, 56, $s7                               ## L:747  |    314 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $s7, $s7, 64                                 ## L:1063 |    315 | out += 64;
  LABEL_Polygon_003C:
  sdv $v21, 8, 0, $s7                                ## L:752  |    316 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v17, 8, 8, $s7                                ## L:752  |    317 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v22, 8, 16, $s7                               ## L:753  |    318 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v18, 8, 24, $s7                               ## L:753  |    319 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v23, 8, 32, $s7                               ## L:754  |    320 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v19, 8, 40, $s7                               ## L:754  |    321 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v24, 8, 48, $s7                               ## L:755  |    322 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  sdv $v20, 8, 56, $s7                               ## L:755  |    323 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1068 |    324 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003B                   ## L:1068 |    325 | if(units == 3) {
  addiu $s7, $s7, 64                                 ## L:1067 |   *327 | out += 64;
  ssv $v21, 12, 0, $s7                               ## L:760  |    328 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v22, 12, 2, $s7                               ## L:760  |    329 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v17, 12, 4, $s7                               ## L:761  |    330 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v18, 12, 6, $s7                               ## L:761  |    331 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v23, 12, 8, $s7                               ## L:762  |    332 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v24, 12, 10, $s7                              ## L:762  |    333 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v19, 12, 12, $s7                              ## L:763  |    334 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ssv $v20, 12, 14, $s7                              ## L:763  |    335 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j ShapeDone                                        ## L:1072 |    336 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:1071 |   *338 | out += 16;
  LABEL_Polygon_003B:
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  beq $a2, $a3, ShapeDone                            ## L:1076 |    339 | if(endRow == lastRow) goto ShapeDone;
  nop                                                ## L:1076 |   *341 | if(endRow == lastRow) goto ShapeDone;
  vor $v27, $v00, $v14.e7                            ## L:1079 |    342 | down:sint = rows.W;                            firstRow = endRow;
  or $a0, $zero, $a2                                 ## L:1079 |      ^ | down:sint = rows.W;                            firstRow = endRow;
  vsub $v14, $v27, $v14.v                            ## L:1080 | ***346 | rows:sint = down:sint - rows;                  middleRow = endRow;
  or $a1, $zero, $a2                                 ## L:1080 |      ^ | rows:sint = down:sint - rows;                  middleRow = endRow;
  vmudn $v29, $v09, $v06                             ## L:1081 |    347 | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  or $a2, $zero, $a3                                 ## L:1081 |      ^ | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  vmadh $v29, $v08, $v06                             ## L:1082 |    348 | asm_op("vmadh", VTEMP, x:sint, ones);
  vmadn $v29, $v11, $v14                             ## L:1083 |   *350 | asm_op("vmadn", VTEMP, slope:ufract, rows);
  vmadh $v08, $v10, $v14                             ## L:1084 |    351 | asm_op("vmadh", x:sint, slope:sint, rows);
  vmadn $v09, $v00, $v00                             ## L:1085 |    352 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vmov $v10.e1, $v10.e7                              ## L:1086 |    353 | asm_op("vmov", slope:sint.y, slope:sint.W);
  vmov $v11.e1, $v11.e7                              ## L:1087 |    354 | asm_op("vmov", slope:ufract.y, slope:ufract.W);
  vor $v14, $v00, $v27                               ## L:1088 |    355 | rows = down:sint;
  vmov $v08.e1, $v08.e7                              ## L:1089 |    356 | asm_op("vmov", x:sint.y, x:sint.W);
  vmov $v09.e1, $v09.e7                              ## L:1090 |    357 | asm_op("vmov", x:ufract.y, x:ufract.W);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j LABEL_Polygon_0039                               ## L:64   |      ^ | asm("## fence");
  nop                                                ## L:64   |   *359 | asm("## fence");
Walk:
  NextPass:
  lui $v0, 0x7FFF                                    ## L:1140 |      1 | temp = 0x7FFF7FFF;
  ori $v0, $v0, 0x7FFF                               ## L:1140 |      2 | temp = 0x7FFF7FFF;
  sw $v0, 16($fp)                                    ## L:1141 |      3 | store(temp, scratch, 16);
  sw $zero, 20($fp)                                  ## L:1142 |      4 | store(ZERO, scratch, 20);
  sw $zero, %lo(ANY_WAITING)($zero)                  ## L:1143 |      5 | store(ZERO, ANY_WAITING);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  lw $t7, %lo(HEADER + 0)                            ## L:1145 |      6 | address = load(HEADER, 0);
  NextChunk:
  beq $t7, $zero, PassDone                           ## L:1148 |    **9 | if(address == 0) goto PassDone;
  nop                                                ## L:1148 |    *11 | if(address == 0) goto PassDone;
  addu $t7, $t7, $k0                                 ## L:1149 |     12 | address += list;
  ori $t6, $zero, %lo(CHUNK)                         ## L:1150 |     13 | buffer = CHUNK;
  sw $t7, %lo(CHUNK_AT)($zero)                       ## L:1151 |     14 | store(address, CHUNK_AT);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  jal Read                                           ## L:1154 |     15 | Read(buffer, address); ## Args: $t6, $t7
  addiu $v0, $zero, 511                              ## L:1153 |    *17 | temp = 511;
  lw $s5, %lo(CHUNK + 4)                             ## L:1155 |     18 | pending = load(CHUNK, 4);
  lw $s3, %lo(CHUNK + 8)                             ## L:1156 |     19 | material = load(CHUNK, 8);
  addiu $s6, $t6, 16                                 ## L:1157 |     20 | record = buffer + 16;
  addiu $s4, $zero, 1                                ## L:1158 |     21 | bit = 1;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  beq $s5, $zero, NextChunk                          ## L:1161 |     22 | if(pending == 0) goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1160 |    *24 | address = load(CHUNK, 0);
  ori $t6, $zero, %lo(LOOK)                          ## L:1163 |     25 | buffer = LOOK;
  addiu $v0, $zero, 15                               ## L:1164 |     26 | temp = 15;
  jal Read                                           ## L:1165 |     27 | Read(buffer, address); ## Args: $t6, $t7
  addu $t7, $s3, $k0                                 ## L:1162 |    *29 | address = material + list;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j TryShape                                         ## L:1168 |     30 | goto TryShape;
  lqv $v02, 0, 0, $t6                                ## L:1167 |    *32 | look = load(buffer);
  ShapeRefused:
  llv $v15, 0, 16, $fp                               ## L:1173 |     33 | least.xy = load(scratch, 16).xy;
  llv $v16, 0, 20, $fp                               ## L:1174 |  ***37 | most.xy = load(scratch, 20).xy;
  vlt $v15, $v15, $v13                               ## L:1175 |      ^ | least = min(least, from);
  vge $v16, $v16, $v14                               ## L:1176 |  ***41 | most = max(most, to);
  addiu $s1, $s1, 1                                  ## L:1177 |      ^ | streak += 1;
  slv $v15, 0, 16, $fp                               ## L:1178 |     42 | store(least.xy, scratch, 16);
  slv $v16, 0, 20, $fp                               ## L:1179 |   **45 | store(most.xy, scratch, 20);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $at, $zero, 24                               ## L:1182 |     46 | if(streak != 24) goto PassOver;
  bne $s1, $at, PassOver                             ## L:1182 |     47 | if(streak != 24) goto PassOver;
  nop                                                ## L:1182 |    *49 | if(streak != 24) goto PassOver;
  jal NewRound                                       ## L:1183 |     50 | NewRound();
  nop                                                ## L:1183 |    *52 | NewRound();
  j TryShape                                         ## L:1184 |     53 | goto TryShape;
  nop                                                ## L:1184 |    *55 | goto TryShape;
  ShapeDone:
  sllv $v0, $s4, $v1                                 ## L:1187 |     56 | temp = bit << units;
  addu $s5, $s5, $s4                                 ## L:1188 |     57 | pending += bit;
  subu $s5, $s5, $v0                                 ## L:1189 |     58 | pending -= temp;
  PassOver:
  sllv $s4, $s4, $v1                                 ## L:1192 |     59 | bit <<= units;
  sll $v0, $v1, 4                                    ## L:1193 |     60 | temp = units << 4;
  addu $s6, $s6, $v0                                 ## L:1194 |     61 | record += temp;
  TryShape:
  lhu $v1, 14($s6)                                   ## L:1197 |     62 | units:u16 = load(record, 14);
  ori $t6, $zero, %lo(LAST_SHAPE)                    ## L:1198 |     63 | buffer = LAST_SHAPE;
  and $v0, $s5, $s4                                  ## L:1199 |     64 | temp = pending & bit;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  beq $v0, $zero, NotPending                         ## L:1202 |     65 | if(temp == 0) goto NotPending;
  subu $t0, $s7, $t6                                 ## L:1201 |    *67 | s32<$t0> excess = out - buffer;
  bgtz $t0, Flush                                    ## L:1203 |     68 | if(excess > 0) Flush();
  ori $ra, $zero, LABEL_Walk_0043                    ## L:1252 |    *70 | u32<$s7> out;
  LABEL_Walk_0043:
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  addiu $v0, $v1, 65535                              ## L:1205 |     71 | temp = units - 1;
  bne $v0, $zero, Polygon                            ## L:1206 |     72 | if(temp == 0) goto Upright;
  nop                                                ## L:1206 |    *74 | if(temp == 0) goto Upright;
  j Upright                                          ## L:1206 |     75 | if(temp == 0) goto Upright;
  nop                                                ## L:1206 |    *77 | if(temp == 0) goto Upright;
  NotPending:
  sltu $at, $s4, $s5                                 ## L:1210 |     78 | if(bit < pending) goto PassOver;
  bne $at, $zero, PassOver                           ## L:1210 |     79 | if(bit < pending) goto PassOver;
  nop                                                ## L:1210 |    *81 | if(bit < pending) goto PassOver;
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1211 |     82 | temp = load(ANY_WAITING);
  lw $t7, %lo(CHUNK_AT + 0)                          ## L:1212 |     83 | address = load(CHUNK_AT);
  sw $s5, %lo(4 + CHUNK)($zero)                      ## L:1213 |   **86 | store(pending, CHUNK, 4);
  or $v0, $v0, $s5                                   ## L:1214 |     87 | temp |= pending;
  sw $v0, %lo(ANY_WAITING)($zero)                    ## L:1215 |     88 | store(temp, ANY_WAITING);
  ori $t6, $zero, %lo(CHUNK)                         ## L:1216 |     89 | buffer = CHUNK;
  addiu $v0, $zero, 7                                ## L:1217 |     90 | temp = 7;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:93   |     91 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:94   |     92 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:95   |   **95 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  LABEL_Walk_0046:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:70   |     96 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0046                    ## L:64   |   **99 | asm("## fence");
  nop                                                ## L:64   |   *101 | asm("## fence");
  LABEL_Walk_0047:
  j NextChunk                                        ## L:1222 |    102 | goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1221 |   *104 | address = load(CHUNK, 0);
  PassDone:
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1225 |    105 | temp = load(ANY_WAITING);
  beq $v0, $zero, LABEL_Walk_0048                    ## L:1226 |  **108 | if(temp != 0) {
  nop                                                ## L:1226 |   *110 | if(temp != 0) {
  jal NewRound                                       ## L:1227 |    111 | NewRound();
  nop                                                ## L:1227 |   *113 | NewRound();
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j NextPass                                         ## L:1229 |    114 | goto NextPass;
  nop                                                ## L:1229 |   *116 | goto NextPass;
  LABEL_Walk_0048:
  jal Drain                                          ## L:1231 |    117 | Drain();
  nop                                                ## L:1231 |   *119 | Drain();
  lw $t7, %lo(RING + 0)                              ## L:1232 |    120 | address = load(RING);
  ori $t6, $zero, %lo(REPORT)                        ## L:1233 |    121 | buffer = REPORT;
  addiu $t7, $t7, 4096                               ## L:1234 |   *123 | address += 4096;
  addiu $v0, $zero, 7                                ## L:1235 |    124 | temp = 7;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:93   |    125 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:94   |    126 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:95   |  **129 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  j RSPQ_Loop                                        ## L:1238 |    130 | exit;
  nop                                                ## L:1238 |   *132 | exit;
GlowSprites:
  vmudn $v29, $v00, $v00                             ## L:114  |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:115  |      2 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  sll $k0, $a0, 8                                    ## L:1271 |      ^ | list = listAddress << 8;
  srl $k0, $k0, 8                                    ## L:1272 |      3 | list >>= 8;
  sw $zero, %lo(0 + REPORT)($zero)                   ## L:1274 |      4 | store(ZERO, REPORT, 0);
  sw $zero, %lo(4 + REPORT)($zero)                   ## L:1275 |      5 | store(ZERO, REPORT, 4);
  ori $t6, $zero, %lo(HEADER)                        ## L:1277 |      6 | u32<$t6> buffer = HEADER;
  or $t7, $zero, $k0                                 ## L:1278 |      7 | u32<$t7> address = list;
  addiu $v0, $zero, 31                               ## L:1279 |      8 | temp = 31;
  jal Read                                           ## L:1280 |      9 | Read(buffer, address); ## Args: $t6, $t7
  sw $a1, %lo(RING)($zero)                           ## L:1273 |    *11 | store(ring, RING);
  LABEL_GlowSprites_0049:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:163  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:164  |     12 | temp &= 0x100;
  bne $v0, $zero, LABEL_GlowSprites_0049             ## L:164  |     13 | temp &= 0x100;
  nop                                                ## L:164  |    *15 | temp &= 0x100;
  LABEL_GlowSprites_004A:
  mfc0 $v0, COP0_DP_END                              ## L:1283 |     16 | temp = get_rdp_end();
  sw $v0, %lo(SYNC_END)($zero)                       ## L:1284 |   **19 | store(temp, SYNC_END);
  ori $at, $zero, %lo(HEADER)                        ## L:1286 |     20 | layer = load(HEADER, 16);
  lqv $v01, 0, 16, $at                               ## L:1286 |     21 | layer = load(HEADER, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:1287 |     22 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:1287 |     23 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANE_NUMBERS)                  ## L:1288 |     24 | ramp = load(LANE_NUMBERS);
  lqv $v05, 0, 0, $at                                ## L:1288 |     25 | ramp = load(LANE_NUMBERS);
  vor $v07, $v00, $v31.e3                            ## L:1289 |      ^ | sixteenth = VZERO | VSHIFT8.w;
  ori $fp, $zero, %lo(SCRATCH)                       ## L:1290 |     26 | scratch = SCRATCH;
  ori $s7, $zero, %lo(COMMANDS)                      ## L:1291 |     27 | out = COMMANDS;
  or $k1, $zero, $zero                               ## L:1292 |     28 | slot = 0;
  or $s2, $zero, $zero                               ## L:1293 |     29 | loaded = 0;
  or $s1, $zero, $zero                               ## L:1294 |     30 | streak = 0;
  lhu $s0, %lo(HEADER + 22)                          ## L:1295 |     31 | columns:u16 = load(HEADER, 22);
  lhu $sp, %lo(HEADER + 28)                          ## L:1296 |     32 | isGuarded:u16 = load(HEADER, 28);
  lhu $t8, %lo(HEADER + 20)                          ## L:1298 |     33 | u16 shift = load(HEADER, 20);
  addiu $v0, $zero, 1                                ## L:1299 |     34 | temp = 1;
  sllv $t9, $v0, $t8                                 ## L:1300 |    *36 | cell = temp << shift;
  ori $at, $zero, %lo(CELL_MULTIPLES)                ## L:1301 |     37 | grid = load(CELL_MULTIPLES);
  lqv $v04, 0, 0, $at                                ## L:1301 |     38 | grid = load(CELL_MULTIPLES);
  mtc2 $t9, $v06.e0                                  ## L:1302 |     39 | ones.x = cell;
  vmudn $v04, $v04, $v06.e0                          ## L:1303 |  ***43 | grid *= ones.x;
  vmudn $v05, $v05, $v06.e0                          ## L:1304 |     44 | ramp *= ones.x;
  vor $v06, $v00, $v30.e7                            ## L:1305 |     45 | ones = VZERO | VSHIFT.W;
  mtc2 $v0, $v04.e0                                  ## L:1306 |      ^ | grid.x = temp;
  mtc2 $s0, $v04.e1                                  ## L:1307 |     46 | grid.y = columns;
  lui $v0, 0x01                                      ## L:1308 |     47 | temp = 0x10000;
  srav $v0, $v0, $t8                                 ## L:1309 |     48 | temp >>= shift;
  mtc2 $v0, $v04.e2                                  ## L:1310 |     49 | grid.z = temp;
  vmudn $v28, $v06, $v01.e4                          ## L:1313 |      ^ | vec16 base = ones * layer.X;
  vmudn $v27, $v28, $v31.e7                          ## L:1314 |  ***53 | vec16 high = base << 8;
  vor $v28, $v28, $v27.v                             ## L:1315 |  ***57 | base |= high;
  ori $t8, $zero, %lo(GRID)                          ## L:1316 |      ^ | u32 at = GRID;
  addiu $t7, $t8, 1440                               ## L:1317 |     58 | u32 end = at + 1440;
  LABEL_GlowSprites_004B:
  addiu $t8, $t8, 16                                 ## L:1319 |     59 | at += 16;
  ## fence # inline-ASM                              ## L:64   |      0 | asm("## fence");
  bne $t8, $t7, LABEL_GlowSprites_004B               ## L:1321 |     60 | store(base, at, -16);
  sqv $v28, 0, -16, $t8                              ## L:1321 |    *62 | store(base, at, -16);
  LABEL_GlowSprites_004C:
  j Walk                                             ## L:1324 |     63 | goto Walk;
  nop                                                ## L:1324 |    *65 | goto Walk;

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