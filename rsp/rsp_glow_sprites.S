## rspasm stamp: source=7cc11190 assembly=acaba71e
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
#define SIGNAL_0 0x80
#define SET_SIGNAL_0_AND_INTERRUPT 0x410
#define SIGNAL_1 0x100
#define SET_SIGNAL_1 0x1000
#define TRIANGLE 3
#define WITH_TEXTURE 0x200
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
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:103  |      ^ | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:104  |      2 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_READ                            ## L:105  |    **5 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  LABEL_Read_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:79   |      6 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Read_0001                    ## L:73   |    **9 | asm("## fence");
  nop                                                ## L:73   |    *11 | asm("## fence");
  LABEL_Read_0002:
  jr $ra                                             ## L:74   |     12 | }
  nop                                                ## L:74   |    *14 | }
Flush:
  lw $t0, %lo(RING + 0)                              ## L:217  |      ^ | u32<$t0> start = load(RING);
  ori $t2, $zero, %lo(COMMANDS)                      ## L:219  |      2 | u32<$t2> signal = COMMANDS;
  subu $t1, $s7, $t2                                 ## L:220  |      3 | end = out - signal;
  addu $t0, $t0, $k1                                 ## L:222  |      4 | start += slot;
  addiu $v0, $t1, 65535                              ## L:223  |      5 | temp = end - 1;
  beq $t1, $zero, Return                             ## L:224  |      6 | if(end == 0) goto Return;
  or $s7, $zero, $t2                                 ## L:221  |     *8 | out = signal;
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:111  |      9 | set_dma_addr_rsp(buffer);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:112  |     10 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:113  |   **13 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $k1, $k1, 1024                               ## L:226  |     14 | slot += 1024;
  andi $k1, $k1, 3072                                ## L:227  |     15 | slot &= 3072;
  addu $t1, $t1, $t0                                 ## L:228  |     16 | end += start;
  or $t2, $zero, $zero                               ## L:229  |     17 | signal = 0;
  LABEL_Flush_0004:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:79   |     18 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Flush_0004                   ## L:73   |   **21 | asm("## fence");
  nop                                                ## L:73   |    *23 | asm("## fence");
  LABEL_Flush_0005:
RunRdp:
  LABEL_RunRdp_0006:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:263  |      ^ | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:264  |      1 | temp &= 0x600;
  bne $v0, $zero, LABEL_RunRdp_0006                  ## L:264  |      2 | temp &= 0x600;
  nop                                                ## L:264  |     *4 | temp &= 0x600;
  LABEL_RunRdp_0007:
  lbu $v0, %lo(RDPQ_DEBUG + 0)                       ## L:267  |      5 | temp:u8 = load(RDPQ_DEBUG);
  beq $v0, $zero, LABEL_RunRdp_0008                  ## L:268  |    **8 | if(temp != 0) {
  nop                                                ## L:268  |    *10 | if(temp != 0) {
  addiu $v0, $zero, 1040                             ## L:269  |     11 | temp = 0x410;
  mtc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:270  |      0 | asm("mtc0 %0, COP0_SP_STATUS", temp);
  LABEL_RunRdp_0009:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:272  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 128                                 ## L:273  |     12 | temp &= 0x80;
  bne $v0, $zero, LABEL_RunRdp_0009                  ## L:273  |     13 | temp &= 0x80;
  nop                                                ## L:273  |    *15 | temp &= 0x80;
  LABEL_RunRdp_0008:
  mtc0 $t2, COP0_SP_STATUS # inline-ASM              ## L:276  |      0 | asm("mtc0 %0, COP0_SP_STATUS", signal);
  mtc0 $t0, COP0_DP_START                            ## L:277  |     16 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  mtc0 $t1, COP0_DP_END                              ## L:279  |     17 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  LABEL_RunRdp_000B:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:183  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:184  |     18 | temp &= 0x100;
  bne $v0, $zero, LABEL_RunRdp_000B                  ## L:184  |     19 | temp &= 0x100;
  nop                                                ## L:184  |    *21 | temp &= 0x100;
  Return:
  jr $ra                                             ## L:283  |     22 | }
  nop                                                ## L:283  |    *24 | }
Drain:
  or $t3, $zero, $ra                                 ## L:317  |      ^ | u32<$t3> caller = RA;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  jal Flush                                          ## L:319  |      2 | Flush();
  nop                                                ## L:319  |     *4 | Flush();
  lw $t1, %lo(SYNC_END + 0)                          ## L:320  |      5 | u32<$t1> end = load(SYNC_END);
  lw $t2, %lo(REPORT + 0)                            ## L:321  |      6 | u32<$t2> signal = load(REPORT, 0);
  addiu $t0, $t1, 65528                              ## L:322  |     *8 | u32<$t0> start = end - 8;
  addiu $t2, $t2, 1                                  ## L:323  |      9 | signal += 1;
  sw $t2, %lo(0 + REPORT)($zero)                     ## L:324  |     10 | store(signal, REPORT, 0);
  or $ra, $zero, $t3                                 ## L:325  |     11 | RA = caller;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j RunRdp                                           ## L:328  |     12 | goto RunRdp;
  addiu $t2, $zero, 4096                             ## L:327  |    *14 | signal = 0x1000;
NewRound:
  or $t8, $zero, $ra                                 ## L:416  |      ^ | u32<$t8> caller = RA;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  jal Drain                                          ## L:418  |      2 | Drain();
  nop                                                ## L:418  |     *4 | Drain();
  vmudn $v08, $v06, $v01.e5                          ## L:421  |      5 | vec16 ceiling = ones * layer.Y;
  vor $v09, $v00, $v03.e7                            ## L:422  |      6 | vec16 crowded = VZERO | k.W;
  lqv $v10, 0, 16, $fp                               ## L:423  |      ^ | vec16 contested = load(scratch, 16);
  vadd $v09, $v09, $v08.v                            ## L:424  |  ***10 | crowded:sint += ceiling;
  vmudn $v08, $v08, $v30.e0                          ## L:425  |     11 | ceiling <<= 7;
  vmudn $v09, $v09, $v30.e1                          ## L:426  |   **14 | crowded <<= 6;
  lw $v1, %lo(HEADER + 4)                            ## L:431  |      ^ | u32<$v1> pixels = load(HEADER, 4);
  lhu $s1, %lo(HEADER + 30)                          ## L:433  |     15 | pixelsStep:u16 = load(HEADER, 30);
  lhu $v0, %lo(HEADER + 20)                          ## L:434  |     16 | temp:u16 = load(HEADER, 20);
  sllv $s1, $s1, $v0                                 ## L:435  |   **19 | pixelsStep <<= temp;
  or $a0, $zero, $zero                               ## L:436  |     20 | u32<$a0> y = 0;
  ori $a1, $zero, %lo(GRID)                          ## L:437  |     21 | u32<$a1> row = GRID;
  LABEL_NewRound_000D:
  lh $v0, 18($fp)                                    ## L:441  |     22 | temp:s16 = load(scratch, 18);
  subu $v0, $v0, $a0                                 ## L:442  |   **25 | temp -= y;
  lhu $a2, 16($fp)                                   ## L:443  |     26 | x:u16 = load(scratch, 16);
  lhu $t0, %lo(HEADER + 20)                          ## L:444  |     27 | u16<$t0> shift = load(HEADER, 20);
  srlv $a3, $a2, $t0                                 ## L:445  |   **30 | at = x >> shift;
  subu $v0, $v0, $t9                                 ## L:448  |     31 | temp -= cell;
  bgez $v0, LABEL_NewRound_000F                      ## L:449  |     32 | if(temp < 0) {
  sllv $a2, $a3, $t0                                 ## L:446  |    *34 | x = at << shift;
  addu $a3, $a3, $a1                                 ## L:450  |     35 | at += row;
  LABEL_NewRound_0010:
  luv $v11, 0, 0, $a3                                ## L:454  |     36 | vec16 levels = load_vec_u8(at);
  mtc2 $a2, $v12.e0                                  ## L:456  |     37 | lefts.x = x;
  vadd $v12, $v05, $v12.e0                           ## L:457  |  ***41 | lefts:sint = ramp + lefts.x;
  vlt $v29, $v12, $v10.e2                            ## L:458  |  ***45 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vmrg $v13, $v11, $v00                              ## L:458  |     46 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vlt $v29, $v09, $v13                               ## L:459  |  ***50 | levels = crowded < inside ? ceiling : levels;
  vmrg $v11, $v08, $v11                              ## L:459  |     51 | levels = crowded < inside ? ceiling : levels;
  cfc2 $t0, $vcc                                     ## L:460  |      ^ | hits = get_vcc();
  suv $v11, 0, 0, $a3                                ## L:461  |  ***55 | store_vec_u8(levels, at);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  andi $t0, $t0, 255                                 ## L:464  |     56 | hits &= 0xFF;
  beq $t0, $zero, LABEL_NewRound_0012                ## L:465  |     57 | if(hits != 0) {
  nop                                                ## L:465  |    *59 | if(hits != 0) {
  or $t1, $zero, $a2                                 ## L:467  |     60 | u32<$t1> left = x;
  andi $v0, $t0, 1                                   ## L:469  |     61 | temp = hits & 1;
  LABEL_NewRound_0013:
  bne $v0, $zero, LABEL_NewRound_0014                ## L:470  |     62 | while(temp == 0) {
  nop                                                ## L:470  |    *64 | while(temp == 0) {
  srl $t0, $t0, 1                                    ## L:471  |     65 | hits >>= 1;
  andi $v0, $t0, 1                                   ## L:473  |     66 | temp = hits & 1;
  j LABEL_NewRound_0013                              ## L:473  |     67 | temp = hits & 1;
  addu $t1, $t1, $t9                                 ## L:472  |    *69 | left += cell;
  LABEL_NewRound_0014:
  or $t2, $zero, $t1                                 ## L:475  |     70 | right = left;
  lw $v0, %lo(REPORT + 4)                            ## L:476  |     71 | temp = load(REPORT, 4);
  LABEL_NewRound_0015:
  srl $t0, $t0, 1                                    ## L:478  |     72 | hits >>= 1;
  addiu $v0, $v0, 1                                  ## L:480  |    *74 | temp += 1;
  bne $t0, $zero, LABEL_NewRound_0015                ## L:480  |     75 | temp += 1;
  addu $t2, $t2, $t9                                 ## L:479  |    *77 | right += cell;
  LABEL_NewRound_0016:
  sw $v0, %lo(4 + REPORT)($zero)                     ## L:482  |     78 | store(temp, REPORT, 4);
  lhu $v0, %lo(HEADER + 16)                          ## L:483  |     79 | temp:u16 = load(HEADER, 16);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  sltu $at, $v0, $t2                                 ## L:485  |   **82 | if(right > temp) right = temp;
  beq $at, $zero, LABEL_NewRound_0017                ## L:485  |     83 | if(right > temp) right = temp;
  nop                                                ## L:485  |    *85 | if(right > temp) right = temp;
  or $t2, $zero, $v0                                 ## L:485  |     86 | if(right > temp) right = temp;
  LABEL_NewRound_0017:
  subu $t2, $t2, $t1                                 ## L:340  |     87 | right -= left;
  sll $t2, $t2, 2                                    ## L:341  |     88 | right <<= 2;
  sll $t1, $t1, 2                                    ## L:342  |     89 | left <<= 2;
  addu $t0, $v1, $t1                                 ## L:343  |     90 | u32<$t0> address = pixels + left;
  lhu $t4, %lo(HEADER + 18)                          ## L:345  |     91 | rows:u16 = load(HEADER, 18);
  subu $t4, $t4, $a0                                 ## L:346  |   **94 | rows -= y;
  slt $at, $t9, $t4                                  ## L:347  |     95 | if(rows > cell) rows = cell;
  beq $at, $zero, LABEL_NewRound_0019                ## L:347  |     96 | if(rows > cell) rows = cell;
  lhu $t3, %lo(HEADER + 30)                          ## L:339  |    *98 | u16<$t3> stride = load(HEADER, 30);
  or $t4, $zero, $t9                                 ## L:347  |     99 | if(rows > cell) rows = cell;
  LABEL_NewRound_0019:
  subu $t5, $t3, $t2                                 ## L:349  |   *101 | u32<$t5> shape = stride - right;
  ori $t6, $zero, %lo(COMMANDS)                      ## L:350  |    102 | u32<$t6> buffer = COMMANDS;
  or $t7, $zero, $t0                                 ## L:351  |    103 | u32<$t7> start = address;
  sll $t5, $t5, 20                                   ## L:352  |    104 | shape <<= 20;
  addu $t5, $t5, $t2                                 ## L:353  |    105 | shape += right;
  addiu $t5, $t5, 61439                              ## L:354  |    106 | shape -= 0x1001;
  or $t1, $zero, $t6                                 ## L:355  |    107 | left = buffer;
  addiu $v0, $zero, 32                               ## L:356  |    108 | temp = 32;
  LABEL_NewRound_001B:
  addu $t1, $t1, $t2                                 ## L:359  |    109 | left += right;
  addu $t0, $t0, $t3                                 ## L:360  |    110 | address += stride;
  addiu $t4, $t4, 65535                              ## L:361  |    111 | rows -= 1;
  subu $v0, $v0, $t9                                 ## L:362  |    112 | temp -= cell;
  bne $t4, $zero, LABEL_NewRound_001D                ## L:363  |    113 | if(rows == 0) temp = 0;
  addiu $t5, $t5, 4096                               ## L:358  |   *115 | shape += 0x1000;
  or $v0, $zero, $zero                               ## L:363  |    116 | if(rows == 0) temp = 0;
  LABEL_NewRound_001D:
  bgtz $v0, LABEL_NewRound_001B                      ## L:363  |    117 | if(rows == 0) temp = 0;
  nop                                                ## L:363  |   *119 | if(rows == 0) temp = 0;
  LABEL_NewRound_001C:
  jal Read                                           ## L:366  |    120 | Read(buffer, start); ## Args: $t6, $t7
  or $v0, $zero, $t5                                 ## L:365  |   *122 | temp = shape;
  LABEL_NewRound_001E:
  luv $v11, 0, 0, $t6                                ## L:369  |    123 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v12, 0, 8, $t6                                ## L:369  |    124 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v13, 0, 16, $t6                               ## L:370  |    125 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v14, 0, 24, $t6                               ## L:370  |    126 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v15, 0, 32, $t6                               ## L:371  |    127 | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  vlt $v11, $v11, $v08                               ## L:371  |      ^ | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  luv $v16, 0, 40, $t6                               ## L:372  |    128 | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  vlt $v12, $v12, $v08                               ## L:372  |      ^ | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  luv $v17, 0, 48, $t6                               ## L:373  |    129 | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  vlt $v13, $v13, $v08                               ## L:373  |      ^ | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  luv $v18, 0, 56, $t6                               ## L:374  |    130 | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  vlt $v14, $v14, $v08                               ## L:374  |      ^ | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  addiu $t6, $t6, 64                                 ## L:375  |    131 | buffer += 64;                 e = min(e, ceiling);
  vlt $v15, $v15, $v08                               ## L:375  |      ^ | buffer += 64;                 e = min(e, ceiling);
  subu $v0, $t1, $t6                                 ## L:376  |    132 | temp = left - buffer;         f = min(f, ceiling);
  vlt $v16, $v16, $v08                               ## L:376  |      ^ | temp = left - buffer;         f = min(f, ceiling);
  suv $v11, 0, -64, $t6                              ## L:377  |    133 | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  vlt $v17, $v17, $v08                               ## L:377  |      ^ | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  suv $v12, 0, -56, $t6                              ## L:378  |    134 | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  vlt $v18, $v18, $v08                               ## L:378  |      ^ | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  suv $v13, 0, -48, $t6                              ## L:379  |    135 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v14, 0, -40, $t6                              ## L:379  |    136 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v15, 0, -32, $t6                              ## L:380  |    137 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v16, 0, -24, $t6                              ## L:380  |    138 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v17, 0, -16, $t6                              ## L:381  |    139 | store_vec_u8(g, buffer, -16);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bgtz $v0, LABEL_NewRound_001E                      ## L:383  |    140 | store_vec_u8(h, buffer, -8);
  suv $v18, 0, -8, $t6                               ## L:383  |   *142 | store_vec_u8(h, buffer, -8);
  LABEL_NewRound_001F:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:111  |    143 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:112  |    144 | set_dma_addr_rdram(address);
  mtc0 $t5, COP0_DMA_WRITE                           ## L:113  |  **147 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $t4, $zero, LABEL_NewRound_0019                ## L:73   |    148 | asm("## fence");
  nop                                                ## L:73   |   *150 | asm("## fence");
  LABEL_NewRound_0012:
  sll $v0, $t9, 3                                    ## L:489  |    151 | temp = cell << 3;
  addu $a2, $a2, $v0                                 ## L:490  |    152 | x += temp;
  lh $v0, 20($fp)                                    ## L:491  |    153 | temp:s16 = load(scratch, 20);
  subu $v0, $v0, $a2                                 ## L:492  |  **156 | temp -= x;
  bgtz $v0, LABEL_NewRound_0010                      ## L:493  |    157 | at += 8;
  addiu $a3, $a3, 8                                  ## L:493  |   *159 | at += 8;
  LABEL_NewRound_000F:
  addu $a0, $a0, $t9                                 ## L:496  |    160 | y += cell;
  lh $v0, 22($fp)                                    ## L:497  |    161 | temp:s16 = load(scratch, 22);
  subu $v0, $v0, $a0                                 ## L:498  |  **164 | temp -= y;
  addu $a1, $a1, $s0                                 ## L:500  |    165 | row += columns;
  bgtz $v0, LABEL_NewRound_000D                      ## L:500  |    166 | row += columns;
  addu $v1, $v1, $s1                                 ## L:499  |   *168 | pixels += pixelsStep;
  LABEL_NewRound_0020:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:79   |    169 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NewRound_0020                ## L:73   |  **172 | asm("## fence");
  nop                                                ## L:73   |   *174 | asm("## fence");
  LABEL_NewRound_0021:
  j $t8                                              ## L:505  |    175 | goto caller;
  or $s1, $zero, $zero                               ## L:504  |   *177 | u32<$s1> streak = 0;
Admit:
  vge $v23, $v10, $v10.e1                            ## L:559  |      ^ | a = max(tint, tint.y);
  vge $v13, $v08, $v00                               ## L:560  |      2 | from = max(first, VZERO);
  vlt $v14, $v09, $v01                               ## L:561  |      3 | to = min(end, layer);
  vge $v23, $v23, $v10.e2                            ## L:562  |     *5 | a = max(a, tint.z);
  vand $v24, $v13, $v04.e3                           ## L:563  |      6 | b = from & grid.w;
  vmudm $v25, $v13, $v04.e2                          ## L:564  |      7 | asm_op("vmudm", c, from, grid.z);
  vlt $v29, $v13, $v14                               ## L:565  |      8 | VTEMP = min(from, to);
  cfc2 $t0, $vcc                                     ## L:566  |      9 | start = get_vcc();
  vmudm $v29, $v23, $v02.e4                          ## L:567  |      ^ | asm_op("vmudm", VTEMP, a, look.X);
  vmadh $v10, $v06, $v31.e7                          ## L:568  |     10 | asm_op("vmadh", tint, ones, VSHIFT8.W);
  vsub $v17, $v14, $v24.v                            ## L:569  |     11 | span:sint = to - b;
  vmudn $v25, $v25, $v04.v                           ## L:570  |     12 | c *= grid;
  vsub $v08, $v24, $v08.v                            ## L:571  |     13 | first:sint = b - first;
  vsub $v09, $v09, $v24.v                            ## L:572  |     14 | end:sint -= b;
  nor $t0, $t0, $zero                                ## L:573  |      ^ | start = start ~| ZERO;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  andi $t0, $t0, 3                                   ## L:575  |     15 | start &= 3;
  bne $t0, $zero, ShapeDone                          ## L:576  |     16 | if(start != 0) goto ShapeDone;
  nop                                                ## L:576  |    *18 | if(start != 0) goto ShapeDone;
  beq $sp, $zero, Admitted                           ## L:577  |     19 | if(isGuarded == 0) goto Admitted;
  nop                                                ## L:577  |    *21 | if(isGuarded == 0) goto Admitted;
  vmudm $v23, $v10, $v02.e5                          ## L:580  |     22 | asm_op("vmudm", a, tint, look.Y);
  vmudm $v10, $v10, $v01.e6                          ## L:581  |     23 | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  mfc2 $t0, $v25.e0                                  ## L:581  |      ^ | asm_op("vmudm", tint, tint, layer.Z);          start = c.x;
  vadd $v08, $v08, $v04.e4                           ## L:582  |     24 | first:sint += grid.X;                          at = c.y;
  mfc2 $t1, $v25.e1                                  ## L:582  |      ^ | first:sint += grid.X;                          at = c.y;
  vor $v20, $v00, $v00                               ## L:583  |     25 | overflow = VZERO;                              isUndoing = 0;
  or $t5, $zero, $zero                               ## L:583  |      ^ | overflow = VZERO;                              isUndoing = 0;
  vmudm $v11, $v11, $v23.e0                          ## L:584  |    *27 | asm_op("vmudm", steep, steep, a.x);            start += at;
  addu $t0, $t0, $t1                                 ## L:584  |      ^ | asm_op("vmudm", steep, steep, a.x);            start += at;
  vand $v10, $v03, $v10.e0                           ## L:585  |     28 | tint = k & tint.x;                             start += GRID;
  addiu $t0, $t0, %lo(GRID)                          ## L:585  |      ^ | tint = k & tint.x;                             start += GRID;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  Sweep:
  or $t2, $zero, $t0                                 ## L:589  |     29 | row = start;
  vor $v19, $v00, $v05                               ## L:590  |      ^ | downRamp = ramp;                               height = span.y;
  mfc2 $t4, $v17.e1                                  ## L:590  |     30 | downRamp = ramp;                               height = span.y;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  LABEL_Admit_0024:
  or $t1, $zero, $t2                                 ## L:593  |     31 | at = row;
  vor $v18, $v00, $v05                               ## L:594  |      ^ | acrossRamp = ramp;                           width = span.x;
  mfc2 $t3, $v17.e0                                  ## L:594  |    *33 | acrossRamp = ramp;                           width = span.x;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  LABEL_Admit_0026:
  vsub $v25, $v00, $v19.v                            ## L:598  |      ^ | c:sint = VZERO - downRamp;
  vsub $v23, $v00, $v18.v                            ## L:599  |    *35 | a:sint = VZERO - acrossRamp;
  vadd $v26, $v19, $v08.e1                           ## L:600  |     36 | d:sint = downRamp + first.y;
  vadd $v24, $v18, $v08.e0                           ## L:601  |     37 | b:sint = acrossRamp + first.x;
  vadd $v25, $v25, $v09.e1                           ## L:602  |     38 | c:sint += end.y;
  vadd $v23, $v23, $v09.e0                           ## L:603  |     39 | a:sint += end.x;
  vlt $v29, $v19, $v17.e1                            ## L:604  |     40 | VTEMP = min(downRamp, span.y);
  vmrg $v28, $v06, $v00                              ## L:605  |     41 | asm_op("vmrg", f, ones, VZERO);
  vlt $v25, $v25, $v26                               ## L:606  |     42 | c = min(c, d);
  vlt $v23, $v23, $v24                               ## L:607  |     43 | a = min(a, b);
  vlt $v29, $v18, $v17.e0                            ## L:608  |     44 | VTEMP = min(acrossRamp, span.x);
  vmrg $v27, $v06, $v00                              ## L:609  |     45 | asm_op("vmrg", e, ones, VZERO);
  vmudh $v29, $v25, $v11.e1                          ## L:610  |     46 | asm_op("vmudh", VTEMP, c, steep.y);
  vmadh $v22, $v06, $v12.e6                          ## L:611  |     47 | asm_op("vmadh", down, ones, bias.Z);
  vmudh $v29, $v23, $v11.e0                          ## L:612  |     48 | asm_op("vmudh", VTEMP, a, steep.x);
  vmadh $v21, $v06, $v12.e6                          ## L:613  |     49 | asm_op("vmadh", across, ones, bias.Z);
  vmudn $v28, $v28, $v10.e1                          ## L:614  |     50 | f *= tint.y;
  vand $v22, $v22, $v03.e1                           ## L:615  |     51 | down &= k.y;                               temp = at + columns;
  addu $v0, $t1, $s0                                 ## L:615  |      ^ | down &= k.y;                               temp = at + columns;
  vmudn $v27, $v27, $v10.e1                          ## L:616  |     52 | e *= tint.y;                               a = load_vec_u8(at);
  luv $v23, 0, 0, $t1                                ## L:616  |      ^ | e *= tint.y;                               a = load_vec_u8(at);
  vand $v21, $v21, $v03.e1                           ## L:617  |     53 | across &= k.y;                             b = load_vec_u8(temp);
  luv $v24, 0, 0, $v0                                ## L:617  |      ^ | across &= k.y;                             b = load_vec_u8(temp);
  addu $t6, $v0, $s0                                 ## L:618  |    *55 | u32<$t6> third = temp + columns;
  vlt $v22, $v22, $v28                               ## L:619  |      ^ | down = min(down, f);                       c = load_vec_u8(third);
  luv $v25, 0, 0, $t6                                ## L:619  |     56 | down = min(down, f);                       c = load_vec_u8(third);
  addu $t7, $t6, $s0                                 ## L:620  |     57 | u32<$t7> fourth = third + columns;
  vlt $v21, $v21, $v27                               ## L:621  |      ^ | across = min(across, e);                   d = load_vec_u8(fourth);
  luv $v26, 0, 0, $t7                                ## L:621  |     58 | across = min(across, e);                   d = load_vec_u8(fourth);
  vadd $v18, $v18, $v04.e5                           ## L:622  |      ^ | acrossRamp:sint += grid.Y;
  vlt $v27, $v21, $v22.e0                            ## L:623  |   **61 | e = min(across, down.x);
  vlt $v28, $v21, $v22.e1                            ## L:624  |     62 | f = min(across, down.y);
  vlt $v29, $v21, $v22.e2                            ## L:625  |     63 | VTEMP = min(across, down.z);
  vlt $v21, $v21, $v22.e3                            ## L:626  |     64 | across = min(across, down.w);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $t5, $zero, LABEL_Admit_0028                   ## L:628  |      ^ | if(isUndoing == 0) {
  nop                                                ## L:628  |    *66 | if(isUndoing == 0) {
  vaddc $v23, $v23, $v27.v                           ## L:629  |     67 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v24, $v24, $v28.v                           ## L:629  |     68 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v25, $v25, $v29.v                           ## L:629  |     69 | a += e; b += f; c += VTEMP; d += across;
  beq $zero, $zero, LABEL_Admit_0029                 ## L:629  |      ^ | a += e; b += f; c += VTEMP; d += across;
  vaddc $v26, $v26, $v21.v                           ## L:629  |    *71 | a += e; b += f; c += VTEMP; d += across;
  LABEL_Admit_0028:
  vsubc $v23, $v23, $v27.v                           ## L:631  |     72 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v24, $v24, $v28.v                           ## L:631  |     73 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v25, $v25, $v29.v                           ## L:631  |     74 | a -= e; b -= f; c -= VTEMP; d -= across;
  vsubc $v26, $v26, $v21.v                           ## L:631  |     75 | a -= e; b -= f; c -= VTEMP; d -= across;
  LABEL_Admit_0029:
  vor $v27, $v23, $v24.v                             ## L:633  |    *77 | e = a | b;                                 store_vec_u8(a, at);
  suv $v23, 0, 0, $t1                                ## L:633  |      ^ | e = a | b;                                 store_vec_u8(a, at);
  vor $v28, $v25, $v26.v                             ## L:634  |    *79 | f = c | d;                                 store_vec_u8(b, temp);
  suv $v24, 0, 0, $v0                                ## L:634  |      ^ | f = c | d;                                 store_vec_u8(b, temp);
  sll $v0, $t9, 3                                    ## L:635  |     80 | temp = cell << 3;
  vadd $v29, $v00, $v00.v                            ## L:636  |      ^ | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  suv $v25, 0, 0, $t6                                ## L:636  |     81 | VTEMP:sint = VZERO + VZERO;                store_vec_u8(c, third);
  vor $v20, $v20, $v27.v                             ## L:637  |      ^ | overflow |= e;                             store_vec_u8(d, fourth);
  suv $v26, 0, 0, $t7                                ## L:637  |  ***85 | overflow |= e;                             store_vec_u8(d, fourth);
  vor $v20, $v20, $v28.v                             ## L:638  |      ^ | overflow |= f;                             width -= temp;
  subu $t3, $t3, $v0                                 ## L:638  |     86 | overflow |= f;                             width -= temp;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bgtz $t3, LABEL_Admit_0026                         ## L:640  |     87 | at += 8;
  addiu $t1, $t1, 8                                  ## L:640  |    *89 | at += 8;
  LABEL_Admit_0027:
  vadd $v19, $v19, $v04.e6                           ## L:642  |     90 | downRamp:sint += grid.Z;                     temp = cell << 2;
  sll $v0, $t9, 2                                    ## L:642  |      ^ | downRamp:sint += grid.Z;                     temp = cell << 2;
  subu $t4, $t4, $v0                                 ## L:643  |     91 | height -= temp;
  vlt $v29, $v20, $v00                               ## L:644  |      ^ | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  sll $v0, $s0, 2                                    ## L:644  |     92 | VTEMP = min(overflow, VZERO);                temp = columns << 2;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bgtz $t4, LABEL_Admit_0024                         ## L:646  |     93 | row += temp;
  addu $t2, $t2, $v0                                 ## L:646  |    *95 | row += temp;
  LABEL_Admit_0025:
  cfc2 $v0, $vcc                                     ## L:648  |     96 | temp = get_vcc();
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $t5, $zero, ShapeRefused                       ## L:651  |     97 | if(isUndoing != 0) goto ShapeRefused;
  andi $v0, $v0, 255                                 ## L:650  |  **100 | temp &= 0xFF;
  bne $v0, $zero, Sweep                              ## L:653  |    101 | if(temp != 0) goto Sweep;
  addiu $t5, $zero, 1                                ## L:652  |   *103 | isUndoing = 1;
  Admitted:
  lw $t7, 0($s6)                                     ## L:659  |    104 | u32<$t7> color = load(record, 0);
  lhu $t1, 12($s6)                                   ## L:660  |    105 | at:u16 = load(record, 12);
  lui $v0, 0x3A00                                    ## L:661  |    106 | temp = 0x3A000000;
  sw $v0, 0($s7)                                     ## L:662  |   *108 | store(temp, out, 0);
  addiu $v0, $zero, -256                             ## L:663  |    109 | temp = -256;
  xor $t7, $t7, $v0                                  ## L:664  |    110 | color ^= temp;
  sw $t7, 4($s7)                                     ## L:665  |    111 | store(color, out, 4);
  lui $v0, 0x2E00                                    ## L:666  |    112 | temp = 0x2E000000;
  sw $v0, 8($s7)                                     ## L:667  |    113 | store(temp, out, 8);
  sll $t1, $t1, 16                                   ## L:668  |    114 | at <<= 16;
  sw $t1, 12($s7)                                    ## L:669  |    115 | store(at, out, 12);
  or $s1, $zero, $zero                               ## L:670  |    116 | streak = 0;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  beq $s3, $s2, LABEL_Admit_002C                     ## L:673  |    117 | if(material != loaded) {
  addiu $s7, $s7, 16                                 ## L:672  |   *119 | out += 16;
  or $s2, $zero, $s3                                 ## L:674  |    120 | loaded = material;
  addiu $t7, $s3, 16                                 ## L:675  |    121 | color = material + 16;
  addu $t7, $t7, $k0                                 ## L:676  |    122 | color += list;
  or $t6, $zero, $s7                                 ## L:677  |    123 | buffer = out;
  addiu $s7, $s7, 112                                ## L:678  |    124 | out += 112;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j Read                                             ## L:681  |    125 | goto Read;
  addiu $v0, $zero, 111                              ## L:680  |   *127 | temp = 111;
  LABEL_Admit_002C:
  jr $ra                                             ## L:682  |    128 | }
  nop                                                ## L:682  |   *130 | }
Upright:
  llv $v15, 0, 4, $s6                                ## L:731  |      ^ | corner.xy = load(record, 4).xy;
  llv $v17, 0, 8, $s6                                ## L:732  |      2 | size.xy = load(record, 8).xy;
  luv $v10, 0, 0, $s6                                ## L:733  |      3 | tint = load_vec_u8(record);
  vor $v12, $v00, $v02                               ## L:734  |      ^ | bias = look;
  vmudm $v29, $v07, $v03.e0                          ## L:736  |      4 | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v18, $v15, $v31.e3                          ## L:737  |      5 | asm_op("vmadm", near, corner, VSHIFT8.w);
  vmadm $v19, $v17, $v31.e3                          ## L:738  |      6 | asm_op("vmadm", far, size, VSHIFT8.w);
  vrcp $v21.e0, $v17.e0                              ## L:740  |      7 | asm_op("vrcp", reciprocal:ufract.x, size.x);
  vrcph $v20.e0, $v17.e0                             ## L:741  |      8 | asm_op("vrcph", reciprocal:sint.x, size.x);
  vrcp $v21.e1, $v17.e1                              ## L:742  |      9 | asm_op("vrcp", reciprocal:ufract.y, size.y);
  vrcph $v20.e1, $v17.e1                             ## L:743  |     10 | asm_op("vrcph", reciprocal:sint.y, size.y);
  vlt $v08, $v18, $v19                               ## L:744  |     11 | first = min(near, far);
  vge $v09, $v18, $v19                               ## L:745  |     12 | end = max(near, far);
  vmudn $v29, $v21, $v02                             ## L:746  |     13 | asm_op("vmudn", VTEMP, reciprocal:ufract, look);
  vmadh $v16, $v20, $v02                             ## L:747  |     14 | asm_op("vmadh", step, reciprocal:sint, look);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  jal Admit                                          ## L:751  |      ^ | Admit();
  vabs $v11, $v16, $v16                              ## L:749  | ****19 | steep = abs(step);
  vmudn $v29, $v13, $v31.e6                          ## L:756  |     20 | VTEMP = from * 512;                         x = to.x;
  mfc2 $t2, $v14.e0                                  ## L:756  |      ^ | VTEMP = from * 512;                         x = to.x;
  vmadn $v29, $v15, $v03.e2                          ## L:757  |     21 | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  mfc2 $t3, $v14.e1                                  ## L:757  |      ^ | asm_op("vmadn", VTEMP, corner, k.z);        y = to.y;
  vmadn $v17, $v06, $v31.e7                          ## L:758  |     22 | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  lui $t4, 0x2400                                    ## L:758  |      ^ | asm_op("vmadn", inset, ones, VSHIFT8.W);    word = 0x24000000;
  ori $v0, $zero, %lo(LOOK)                          ## L:759  |     23 | temp = LOOK;
  llv $v18, 0, 4, $v0                                ## L:760  |     24 | offset.xy = load(temp, 4).xy;
  sll $t2, $t2, 14                                   ## L:761  |     25 | x <<= 14;
  sll $t3, $t3, 2                                    ## L:762  |     26 | y <<= 2;
  vmulf $v17, $v17, $v16                             ## L:763  |      ^ | asm_op("vmulf", inset, inset, step);        word |= x;
  or $t4, $t4, $t2                                   ## L:763  |     27 | asm_op("vmulf", inset, inset, step);        word |= x;
  vmulf $v16, $v16, $v31.e1                          ## L:764  |      ^ | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  or $t4, $t4, $t3                                   ## L:764  |     28 | asm_op("vmulf", step, step, VSHIFT8.y);     word |= y;
  mfc2 $t2, $v13.e0                                  ## L:765  |     29 | x = from.x;
  mfc2 $t3, $v13.e1                                  ## L:766  |     30 | y = from.y;
  vadd $v17, $v17, $v18.v                            ## L:767  |      ^ | inset:sint += offset;                       x <<= 14;
  sll $t2, $t2, 14                                   ## L:767  |    *32 | inset:sint += offset;                       x <<= 14;
  sll $t3, $t3, 2                                    ## L:768  |     33 | y <<= 2;
  sw $t4, 0($s7)                                     ## L:769  |     34 | store(word, out, 0);
  or $t2, $t2, $t3                                   ## L:770  |     35 | x |= y;
  sw $t2, 4($s7)                                     ## L:771  |     36 | store(x, out, 4);
  slv $v16, 0, 12, $s7                               ## L:772  |     37 | store(step.xy, out, 12);
  slv $v17, 0, 8, $s7                                ## L:773  |     38 | store(inset.xy, out, 8);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j ShapeDone                                        ## L:776  |     39 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:775  |    *41 | out += 16;
Polygon:
  llv $v21, 0, 4, $s6                                ## L:872  |      ^ | corner.xy = load(record, 4).xy;
  luv $v10, 0, 0, $s6                                ## L:873  |      2 | tint = load_vec_u8(record);
  or $a0, $zero, $fp                                 ## L:874  |      3 | v0 = scratch;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:876  |      4 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_002D                   ## L:876  |      5 | if(units == 3) {
  nop                                                ## L:876  |     *7 | if(units == 3) {
  ori $at, $zero, %lo(COLOR_LANES)                   ## L:877  |      8 | vec16 invert = load(COLOR_LANES);
  lqv $v23, 0, 0, $at                                ## L:877  |      9 | vec16 invert = load(COLOR_LANES);
  luv $v19, 0, 16, $s6                               ## L:878  |     10 | changeA = load_vec_u8(record, 16);
  luv $v20, 0, 32, $s6                               ## L:879  |     11 | changeB = load_vec_u8(record, 32);
  llv $v17, 0, 20, $s6                               ## L:880  |     12 | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  vmudm $v15, $v10, $v31.e6                          ## L:880  |      ^ | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  llv $v18, 0, 36, $s6                               ## L:881  |     13 | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vand $v23, $v23, $v02.e7                           ## L:881  |      ^ | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vge $v10, $v10, $v19                               ## L:882  |     14 | tint = max(tint, changeA);
  vmudm $v19, $v19, $v31.e6                          ## L:883  |     15 | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:883  |      ^ | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  vge $v10, $v10, $v20                               ## L:884  |   **18 | tint = max(tint, changeB);
  vmudm $v20, $v20, $v31.e6                          ## L:885  |     19 | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  ldv $v19, 8, 24, $s6                               ## L:885  |      ^ | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  vsub $v17, $v17, $v21.v                            ## L:886  |     20 | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  ldv $v20, 8, 40, $s6                               ## L:886  |      ^ | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  vsub $v18, $v18, $v21.v                            ## L:887  |     21 | sideB:sint -= corner;
  vxor $v15, $v15, $v23.v                            ## L:888  |     22 | origin ^= invert;
  vxor $v19, $v19, $v23.v                            ## L:889  |     23 | changeA ^= invert;               opcode = look.W;
  mfc2 $t8, $v02.e7                                  ## L:889  |      ^ | changeA ^= invert;               opcode = look.W;
  vxor $v20, $v20, $v23.v                            ## L:890  |   **26 | changeB ^= invert;               opcode &= 0x200;
  andi $t8, $t8, 512                                 ## L:890  |      ^ | changeB ^= invert;               opcode &= 0x200;
  vsub $v19, $v19, $v15.v                            ## L:891  |     27 | changeA:sint -= origin;          opcode |= 0x0D00;
  vor $v22, $v00, $v00                               ## L:892  |     28 | other = VZERO;
  vsub $v20, $v20, $v15.v                            ## L:893  |    *30 | changeB:sint -= origin;
  beq $zero, $zero, LABEL_Polygon_002E               ## L:893  |      ^ | changeB:sint -= origin;
  ori $t8, $t8, 3328                                 ## L:891  |    *32 | changeA:sint -= origin;          opcode |= 0x0D00;
  LABEL_Polygon_002D:
  vor $v19, $v00, $v00                               ## L:895  |     33 | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  llv $v17, 0, 16, $s6                               ## L:895  |      ^ | changeA = VZERO;                 sideA.xy = load(record, 16).xy;
  vor $v20, $v00, $v00                               ## L:896  |     34 | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  llv $v18, 0, 20, $s6                               ## L:896  |      ^ | changeB = VZERO;                 sideB.xy = load(record, 20).xy;
  vor $v15, $v00, $v00                               ## L:897  |     35 | origin = VZERO;                  opcode = 0x0A00;
  addiu $t8, $zero, 2560                             ## L:897  |      ^ | origin = VZERO;                  opcode = 0x0A00;
  lsv $v19, 8, 24, $s6                               ## L:898  |     36 | changeA.X = load(record, 24).x;
  lsv $v20, 10, 26, $s6                              ## L:899  |    *38 | changeB.Y = load(record, 26).x;
  vor $v22, $v00, $v18                               ## L:900  |      ^ | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:900  |     39 | other = sideB;                   origin.XYZW = load(record, 8).xyzw;
  LABEL_Polygon_002E:
  vsub $v08, $v00, $v17.v                            ## L:905  |      ^ | first:sint = VZERO - sideA;
  vsub $v09, $v00, $v18.v                            ## L:906  |     40 | end:sint = VZERO - sideB;
  vadd $v13, $v21, $v17.v                            ## L:907  |    *42 | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  slv $v21, 0, 0, $fp                                ## L:907  |      ^ | from:sint = corner + sideA;        store(corner.xy, scratch, 0);
  vadd $v14, $v21, $v18.v                            ## L:908  |     43 | to:sint = corner + sideB;
  vmudh $v29, $v17, $v18.e1                          ## L:909  |     44 | asm_op("vmudh", VTEMP, sideA, sideB.y);
  vmadh $v29, $v18, $v08.e1                          ## L:910  |     45 | asm_op("vmadh", VTEMP, sideB, first.y);
  vsar $v23, COP2_ACC_HI                             ## L:911  |     46 | area = get_acc();
  vsar $v24, COP2_ACC_MD                             ## L:911  |     47 | area = get_acc();
  vadd $v22, $v22, $v13.v                            ## L:912  |     48 | other:sint += from;                store(from.xy, scratch, 4);
  slv $v13, 0, 4, $fp                                ## L:912  |      ^ | other:sint += from;                store(from.xy, scratch, 4);
  vmudh $v29, $v19, $v18.e1                          ## L:913  |     49 | asm_op("vmudh", VTEMP, changeA, sideB.y);
  slv $v14, 0, 8, $fp                                ## L:914  |      ^ | store(to.xy, scratch, 8);
  vmadh $v29, $v20, $v08.e1                          ## L:915  |     50 | asm_op("vmadh", VTEMP, changeB, first.y);
  mfc2 $t2, $v23.e0                                  ## L:916  |      ^ | s32<$t2> divisor = area:sint.x;
  mfc2 $v0, $v24.e0                                  ## L:917  |     51 | temp = area:ufract.x;
  vsar $v25, COP2_ACC_HI                             ## L:918  |      ^ | perColumn = get_acc();
  vsar $v26, COP2_ACC_MD                             ## L:918  |   **54 | perColumn = get_acc();
  slv $v22, 0, 12, $fp                               ## L:919  |      ^ | store(other.xy, scratch, 12);
  vmudh $v29, $v20, $v17.e0                          ## L:920  |     55 | asm_op("vmudh", VTEMP, changeB, sideA.x);
  sll $t2, $t2, 16                                   ## L:921  |      ^ | divisor <<= 16;
  vmadh $v29, $v19, $v09.e0                          ## L:922  |     56 | asm_op("vmadh", VTEMP, changeA, end.x);
  andi $v0, $v0, 65535                               ## L:923  |      ^ | temp &= 0xFFFF;
  vsar $v27, COP2_ACC_HI                             ## L:924  |     57 | perRow = get_acc();
  vsar $v28, COP2_ACC_MD                             ## L:924  |     58 | perRow = get_acc();
  or $t2, $t2, $v0                                   ## L:925  |      ^ | divisor |= temp;
  vlt $v08, $v21, $v13                               ## L:928  |     59 | first = min(corner, from);
  vge $v09, $v21, $v13                               ## L:929  |     60 | end = max(corner, from);
  vlt $v21, $v14, $v22                               ## L:930  |     61 | corner = min(to, other);
  vge $v22, $v14, $v22                               ## L:931  |     62 | other = max(to, other);
  lui $t3, 0x20                                      ## L:934  |      ^ | s32<$t3> scale = 0x200000;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  beq $t2, $zero, ShapeDone                          ## L:936  |     63 | if(divisor == 0) goto ShapeDone;
  nop                                                ## L:936  |    *65 | if(divisor == 0) goto ShapeDone;
  bgez $t2, LABEL_Polygon_0030                       ## L:937  |     66 | if(divisor < 0) {
  nop                                                ## L:937  |    *68 | if(divisor < 0) {
  subu $t2, $zero, $t2                               ## L:938  |     69 | divisor = ZERO - divisor;
  subu $t3, $zero, $t3                               ## L:939  |     70 | scale = ZERO - scale;
  xori $t8, $t8, 128                                 ## L:940  |     71 | opcode ^= 0x80;
  LABEL_Polygon_0030:
  vlt $v08, $v08, $v21                               ## L:942  |      ^ | first = min(first, corner);
  vge $v09, $v09, $v22                               ## L:943  |     72 | end = max(end, other);
  vadd $v09, $v09, $v30.e4                           ## L:944  |  ***76 | end:sint += 8;
  xori $t8, $t8, 128                                 ## L:945  |      ^ | opcode ^= 0x80;
  ori $v0, $zero, 0xFFFF                             ## L:946  |     77 | temp = 0xFFFF;
  LABEL_Polygon_0031:
  slt $at, $t2, $v0                                  ## L:947  |     78 | while(divisor >= temp) {
  bne $at, $zero, LABEL_Polygon_0032                 ## L:947  |     79 | while(divisor >= temp) {
  nop                                                ## L:947  |    *81 | while(divisor >= temp) {
  sra $t3, $t3, 1                                    ## L:949  |     82 | scale >>= 1;
  j LABEL_Polygon_0031                               ## L:949  |     83 | scale >>= 1;
  sra $t2, $t2, 1                                    ## L:948  |    *85 | divisor >>= 1;
  LABEL_Polygon_0032:
  sra $v0, $t2, 15                                   ## L:951  |     86 | temp = divisor >> 15;
  addu $t2, $t2, $v0                                 ## L:952  |     87 | divisor += temp;
  srav $t2, $t2, $v0                                 ## L:953  |     88 | divisor >>= temp;
  srav $t3, $t3, $v0                                 ## L:954  |     89 | scale >>= temp;
  vmudm $v29, $v07, $v03.e6                          ## L:955  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v08, $v08, $v31.e3                          ## L:956  |     90 | asm_op("vmadm", first, first, VSHIFT8.w);
  vmudm $v29, $v07, $v03.e6                          ## L:957  |     91 | asm_op("vmudm", VTEMP, sixteenth, k.Z);
  vmadm $v09, $v09, $v31.e3                          ## L:958  |     92 | asm_op("vmadm", end, end, VSHIFT8.w);
  addiu $a1, $a0, 4                                  ## L:960  |      ^ | v1 = v0 + 4;
  addiu $a2, $a0, 8                                  ## L:961  |     93 | v2 = v0 + 8;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:963  |     94 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0033                   ## L:963  |     95 | if(units == 3) {
  nop                                                ## L:963  |    *97 | if(units == 3) {
  LABEL_Polygon_0035:
  lh $t0, 2($a0)                                     ## L:966  |     98 | s16<$t0> a = load(v0, 2);
  lh $t1, 2($a1)                                     ## L:967  |     99 | s16<$t1> b = load(v1, 2);
  lh $v0, 2($a2)                                     ## L:968  |    100 | temp:s16 = load(v2, 2);
  or $a3, $zero, $a0                                 ## L:969  |    101 | v3 = v0;
  or $a0, $zero, $a1                                 ## L:970  |    102 | v0 = v1;
  or $a1, $zero, $a2                                 ## L:971  |    103 | v1 = v2;
  slt $t0, $t0, $t1                                  ## L:972  |    104 | a = a < b;
  slt $v0, $v0, $t1                                  ## L:973  |    105 | temp = temp < b;
  or $v0, $v0, $t0                                   ## L:974  |    106 | temp |= a;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Polygon_0035                 ## L:976  |    107 | v2 = v3;
  or $a2, $zero, $a3                                 ## L:976  |   *109 | v2 = v3;
  LABEL_Polygon_0036:
  beq $zero, $zero, LABEL_Polygon_0034               ## L:976  |    110 | v2 = v3;
  nop                                                ## L:976  |   *112 | v2 = v3;
  LABEL_Polygon_0033:
  lh $t0, 18($s6)                                    ## L:980  |    113 | s16<$t0> a = load(record, 18);
  lh $t1, 22($s6)                                    ## L:981  |    114 | s16<$t1> b = load(record, 22);
  slt $t0, $t0, $zero                                ## L:982  |   *116 | a = a < ZERO;
  slt $t1, $t1, $zero                                ## L:983  |    117 | b = b < ZERO;
  xor $v0, $t0, $t1                                  ## L:984  |    118 | temp = a ^ b;
  sll $v0, $v0, 7                                    ## L:985  |    119 | temp <<= 7;
  xor $t8, $t8, $v0                                  ## L:986  |    120 | opcode ^= temp;
  sll $t0, $t0, 2                                    ## L:987  |    121 | a <<= 2;
  sll $t1, $t1, 3                                    ## L:988  |    122 | b <<= 3;
  or $a0, $a0, $t0                                   ## L:989  |    123 | v0 |= a;
  or $a0, $a0, $t1                                   ## L:990  |    124 | v0 |= b;
  xori $a1, $a0, 4                                   ## L:991  |    125 | v1 = v0 ^ 4;
  xori $a2, $a0, 8                                   ## L:992  |    126 | v2 = v0 ^ 8;
  LABEL_Polygon_0034:
  lh $t0, 2($a1)                                     ## L:793  |    127 | s16<$t0> a = load(upper, 2);
  lh $t1, 2($a2)                                     ## L:794  |    128 | s16<$t1> b = load(lower, 2);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  slt $at, $t1, $t0                                  ## L:796  |  **131 | if(b < a) {
  beq $at, $zero, LABEL_Polygon_0037                 ## L:796  |    132 | if(b < a) {
  nop                                                ## L:796  |   *134 | if(b < a) {
  or $v0, $zero, $a1                                 ## L:797  |    135 | temp = upper;
  or $a1, $zero, $a2                                 ## L:798  |    136 | upper = lower;
  or $a2, $zero, $v0                                 ## L:799  |    137 | lower = temp;
  xori $t8, $t8, 128                                 ## L:800  |    138 | opcode ^= 0x80;
  LABEL_Polygon_0037:
  addiu $at, $zero, 3                                ## L:996  |    139 | if(units == 3) v3 = v2;
  bne $v1, $at, LABEL_Polygon_0038                   ## L:996  |    140 | if(units == 3) v3 = v2;
  xori $a3, $a0, 12                                  ## L:995  |   *142 | v3 = v0 ^ 12;
  or $a3, $zero, $a2                                 ## L:996  |    143 | if(units == 3) v3 = v2;
  LABEL_Polygon_0038:
  llv $v16, 0, 0, $a0                                ## L:1001 |    144 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 4, 0, $a0                                ## L:1001 |    145 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 8, 0, $a1                                ## L:1001 |    146 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 12, 0, $a2                               ## L:1001 |    147 | top.xy = load(v0).xy;    top.zw = load(v0).xy;    top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v21, 0, 0, $a2                                ## L:1002 |    148 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 4, 0, $a1                                ## L:1002 |    149 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 8, 0, $a3                                ## L:1002 |    150 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 12, 0, $a3                               ## L:1002 |    151 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  sra $v0, $t3, 16                                   ## L:1003 |    152 | temp = scale >> 16;
  mtc2 $t3, $v24.e0                                  ## L:1004 |   *154 | asm_op("mtc2", scale, area:ufract.x);
  mtc2 $v0, $v23.e0                                  ## L:1005 |    155 | asm_op("mtc2", temp, area:sint.x);
  vsub $v22, $v21, $v16.v                            ## L:1006 |      ^ | divisors:sint = bottom - top;
  sqv $v21, 0, 32, $fp                               ## L:1007 |  **158 | store(bottom, scratch, 32);
  vor $v11, $v00, $v00                               ## L:1008 |      ^ | steep = VZERO;
  vmudn $v12, $v06, $v03.e1                          ## L:1009 |    159 | bias = ones * k.y;
  vge $v22, $v22, $v06                               ## L:1010 |    160 | divisors = max(divisors, ones);
  mtc2 $t2, $v22.e0                                  ## L:1011 |    161 | divisors.x = divisor;
  vadd $v13, $v06, $v06.v                            ## L:1015 |      ^ | from:sint = ones + ones;
  vrcp $v18.e0, $v22.e0                              ## L:1016 | ***165 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcph $v17.e0, $v22.e0                             ## L:1016 |    166 | asm_op("vrcp", reciprocal:ufract.x, divisors.x); asm_op("vrcph", reciprocal:sint.x, divisors.x);
  vrcp $v18.e1, $v22.e1                              ## L:1017 |    167 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcph $v17.e1, $v22.e1                             ## L:1017 |    168 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcp $v18.e3, $v22.e3                              ## L:1018 |    169 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcph $v17.e3, $v22.e3                             ## L:1018 |    170 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcp $v18.e5, $v22.e5                              ## L:1019 |    171 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vrcph $v17.e5, $v22.e5                             ## L:1019 |    172 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vmudn $v14, $v22, $v30.e6                          ## L:1020 |    173 | to = divisors << 1;
  vrcp $v18.e7, $v22.e7                              ## L:1021 |    174 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vrcph $v17.e7, $v22.e7                             ## L:1021 |    175 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vmudl $v20, $v18, $v14.v                           ## L:1022 |  **178 | factor = reciprocal * to:ufract;
  vmadm $v19, $v17, $v14.v                           ## L:1022 |    179 | factor = reciprocal * to:ufract;
  vmadn $v20, $v00, $v00                             ## L:1022 |    180 | factor = reciprocal * to:ufract;
  vsubc $v20, $v00, $v20                             ## L:1023 | ***184 | asm_op("vsubc", factor:ufract, VZERO, factor:ufract);
  vsub $v19, $v13, $v19                              ## L:1024 |    185 | asm_op("vsub", factor:sint, from, factor:sint);
  vmudl $v29, $v18, $v20.v                           ## L:1025 |  **188 | factor = reciprocal * factor;
  vmadm $v29, $v17, $v20.v                           ## L:1025 |    189 | factor = reciprocal * factor;
  vmadn $v20, $v18, $v19.v                           ## L:1025 |    190 | factor = reciprocal * factor;
  vmadh $v19, $v17, $v19.v                           ## L:1025 |    191 | factor = reciprocal * factor;
  vmudl $v29, $v26, $v20.e0                          ## L:1028 |  **194 | reciprocal = perColumn * factor.x;
  vmadm $v29, $v25, $v20.e0                          ## L:1028 |    195 | reciprocal = perColumn * factor.x;
  vmadn $v18, $v26, $v19.e0                          ## L:1028 |    196 | reciprocal = perColumn * factor.x;
  vmadh $v17, $v25, $v19.e0                          ## L:1028 |    197 | reciprocal = perColumn * factor.x;
  vmudl $v29, $v28, $v20.e0                          ## L:1029 |    198 | perColumn = perRow * factor.x;
  vmadm $v29, $v27, $v20.e0                          ## L:1029 |    199 | perColumn = perRow * factor.x;
  vmadn $v26, $v28, $v19.e0                          ## L:1029 |    200 | perColumn = perRow * factor.x;
  vmadh $v25, $v27, $v19.e0                          ## L:1029 |    201 | perColumn = perRow * factor.x;
  sqv $v19, 0, 48, $fp                               ## L:1030 |      ^ | store(factor, scratch, 48);
  sqv $v20, 0, 64, $fp                               ## L:1030 |  **204 | store(factor, scratch, 48);
  vmudl $v29, $v26, $v24.e0                          ## L:1031 |      ^ | perRow = perColumn * area.x;
  vmadm $v29, $v25, $v24.e0                          ## L:1031 |    205 | perRow = perColumn * area.x;
  vmadn $v28, $v26, $v23.e0                          ## L:1031 |    206 | perRow = perColumn * area.x;
  vmadh $v27, $v25, $v23.e0                          ## L:1031 |    207 | perRow = perColumn * area.x;
  vmudl $v29, $v18, $v24.e0                          ## L:1032 |    208 | perColumn = reciprocal * area.x;
  vmadm $v29, $v17, $v24.e0                          ## L:1032 |    209 | perColumn = reciprocal * area.x;
  vmadn $v26, $v18, $v23.e0                          ## L:1032 |    210 | perColumn = reciprocal * area.x;
  vmadh $v25, $v17, $v23.e0                          ## L:1032 |    211 | perColumn = reciprocal * area.x;
  sqv $v27, 0, 80, $fp                               ## L:1033 |      ^ | store(perRow, scratch, 80);
  sqv $v28, 0, 96, $fp                               ## L:1033 |    212 | store(perRow, scratch, 80);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1035 |    213 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_0039                   ## L:1035 |    214 | if(units == 3) {
  nop                                                ## L:1035 |   *216 | if(units == 3) {
  vabs $v13, $v25, $v25                              ## L:1037 |    217 | asm_op("vabs", from, perColumn:sint, perColumn:sint);
  vabs $v14, $v27, $v27                              ## L:1038 |    218 | asm_op("vabs", to, perRow:sint, perRow:sint);
  vmudh $v29, $v10, $v06                             ## L:1039 |    219 | asm_op("vmudh", VTEMP, tint, ones);
  vmadh $v29, $v06, $v31.e7                          ## L:1040 |    220 | asm_op("vmadh", VTEMP, ones, VSHIFT8.W);
  vmadh $v29, $v13, $v30.e2                          ## L:1041 |    221 | asm_op("vmadh", VTEMP, from, VSHIFT.z);
  vmadh $v10, $v14, $v30.e2                          ## L:1042 |    222 | asm_op("vmadh", tint, to, VSHIFT.z);
  LABEL_Polygon_0039:
  sqv $v25, 0, 112, $fp                              ## L:1044 |      ^ | store(perColumn, scratch, 112);
  sqv $v26, 0, 128, $fp                              ## L:1044 |    223 | store(perColumn, scratch, 112);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  jal Admit                                          ## L:1046 |    224 | Admit();
  nop                                                ## L:1046 |   *226 | Admit();
  lqv $v25, 0, 32, $fp                               ## L:1055 |    227 | vec16<$v25> bottom = load(scratch, 32);
  lqv $v21, 0, 48, $fp                               ## L:1057 |    228 | start = load(scratch, 48);
  lqv $v22, 0, 64, $fp                               ## L:1057 |    229 | start = load(scratch, 48);
  llv $v12, 0, 4, $s6                                ## L:1058 |    230 | anchor:sint.xy = load(record, 4).xy;
  vmudm $v29, $v07, $v03.e0                          ## L:1061 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v14, $v16, $v31.e3                          ## L:1062 |    231 | asm_op("vmadm", rows, top, VSHIFT8.w);
  vmadn $v27, $v00, $v00                             ## L:1063 |    232 | asm_op("vmadn", drop, VZERO, VZERO);
  vsub $v26, $v25, $v16.v                            ## L:1064 |    233 | width:sint = bottom - top;
  vmudm $v29, $v07, $v03.e0                          ## L:1065 |    234 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v17, 0, 112, $fp                              ## L:1065 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  lqv $v18, 0, 128, $fp                              ## L:1065 |    235 | asm_op("vmudm", VTEMP, sixteenth, k.x);     perColumn = load(scratch, 112);
  vmadm $v25, $v25, $v31.e3                          ## L:1066 |      ^ | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v19, 0, 80, $fp                               ## L:1066 |    236 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  lqv $v20, 0, 96, $fp                               ## L:1066 |    237 | asm_op("vmadm", bottom, bottom, VSHIFT8.w); perRow = load(scratch, 80);
  vsub $v12, $v12, $v30.e4                           ## L:1067 |      ^ | anchor:sint -= 8;
  vor $v26, $v00, $v26.q0                            ## L:1068 |    238 | width = width.xxzzXXZZ;
  vsub $v16, $v16, $v30.e4                           ## L:1069 |   *240 | top:sint -= 8;                              firstRow = rows.y;
  mfc2 $a0, $v14.e1                                  ## L:1069 |      ^ | top:sint -= 8;                              firstRow = rows.y;
  vxor $v27, $v27, $v03.e3                           ## L:1070 |    241 | drop ^= k.w;                                middleRow = bottom.w;
  mfc2 $a1, $v25.e3                                  ## L:1070 |      ^ | drop ^= k.w;                                middleRow = bottom.w;
  vabs $v28, $v26, $v06                              ## L:1071 |  **244 | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  mfc2 $a2, $v25.e1                                  ## L:1071 |      ^ | asm_op("vabs", sign, width, ones);          endRow = bottom.y;
  vabs $v26, $v26, $v26                              ## L:1072 |    245 | width = abs(width);                         lastRow = bottom.W;
  mfc2 $a3, $v25.e7                                  ## L:1072 |      ^ | width = abs(width);                         lastRow = bottom.W;
  vsub $v25, $v25, $v14.v                            ## L:1073 |    246 | bottom:sint -= rows;
  vor $v16, $v00, $v16.q0                            ## L:1074 |    247 | top = top.xxzzXXZZ;
  vmudm $v12, $v12, $v31.e3                          ## L:1075 |    248 | asm_op("vmudm", anchor:sint, anchor:sint, VSHIFT8.w);
  vmadn $v13, $v00, $v00                             ## L:1076 |    249 | asm_op("vmadn", anchor:ufract, VZERO, VZERO);
  vmudn $v26, $v26, $v30.e6                          ## L:1077 |    250 | width <<= 1;
  vmudl $v24, $v22, $v26.v                           ## L:1081 | ***254 | along = start * width:ufract;
  vmadm $v23, $v21, $v26.v                           ## L:1081 |    255 | along = start * width:ufract;
  vmadn $v24, $v00, $v00                             ## L:1081 |    256 | along = start * width:ufract;
  vmudn $v29, $v06, $v30.e5                          ## L:1082 |    257 | asm_op("vmudn", VTEMP, ones, VSHIFT.Y);
  vmadn $v11, $v24, $v28                             ## L:1083 |  **260 | asm_op("vmadn", slope:ufract, along:ufract, sign);
  vmadh $v10, $v23, $v28                             ## L:1084 |    261 | asm_op("vmadh", slope:sint, along:sint, sign);
  vmudm $v29, $v16, $v31.e3                          ## L:1085 |    262 | asm_op("vmudm", VTEMP, top, VSHIFT8.w);
  vmadl $v29, $v11, $v27                             ## L:1086 |   *264 | asm_op("vmadl", VTEMP, slope:ufract, drop);
  vmadm $v08, $v10, $v27                             ## L:1087 |    265 | asm_op("vmadm", x:sint, slope:sint, drop);
  vmadn $v09, $v00, $v00                             ## L:1088 |    266 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vand $v11, $v11, $v03.e4                           ## L:1089 |    267 | slope:ufract &= k.X;
  vlt $v29, $v06, $v25                               ## L:1091 |    268 | VTEMP = min(ones, bottom);
  vmrg $v10, $v10, $v00                              ## L:1092 |    269 | asm_op("vmrg", slope:sint, slope:sint, VZERO);
  vand $v09, $v09, $v03.e5                           ## L:1093 |    270 | x:ufract &= k.Y;
  vmrg $v11, $v11, $v00                              ## L:1094 |    271 | asm_op("vmrg", slope:ufract, slope:ufract, VZERO);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  LABEL_Polygon_003A:
  beq $a0, $a2, LABEL_Polygon_003C                   ## L:1100 |      ^ | if(firstRow != endRow) {
  nop                                                ## L:1100 |   *273 | if(firstRow != endRow) {
  vsubc $v26, $v09, $v13.e0                          ## L:1102 |    274 | right = x - anchor.x;
  vsub $v25, $v08, $v12.e0                           ## L:1102 |    275 | right = x - anchor.x;
  vsubc $v28, $v00, $v13.e1                          ## L:1103 |    276 | asm_op("vsubc", down:ufract, VZERO, anchor:ufract.y);
  vsub $v27, $v14, $v12.e1                           ## L:1104 |    277 | asm_op("vsub", down:sint, rows, anchor:sint.y);
  vmudn $v29, $v20, $v06                             ## L:1105 |    278 | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  sh $t8, 0($s7)                                     ## L:1105 |      ^ | asm_op("vmudn", VTEMP, perRow:ufract, ones); store(opcode:u16, out, 0);
  vmadh $v29, $v19, $v06                             ## L:1106 |    279 | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  sll $v0, $a2, 2                                    ## L:1106 |      ^ | asm_op("vmadh", VTEMP, perRow:sint, ones);   temp = endRow << 2;
  vmadl $v29, $v18, $v11.e1                          ## L:1107 |    280 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadm $v29, $v17, $v11.e1                          ## L:1107 |    281 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadn $v24, $v18, $v10.e1                          ## L:1107 |    282 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  vmadh $v23, $v17, $v10.e1                          ## L:1107 |    283 | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sh $v0, 2($s7)                                     ## L:1107 |      ^ | along = perColumn +* slope.y;                store(temp:u16, out, 2);
  sll $v0, $a1, 2                                    ## L:1108 |    284 | temp = middleRow << 2;
  vmadn $v24, $v00, $v00                             ## L:1109 |      ^ | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  sh $v0, 4($s7)                                     ## L:1109 |    285 | asm_op("vmadn", along:ufract, VZERO, VZERO); store(temp:u16, out, 4);
  vmudm $v29, $v06, $v31.e0                          ## L:1110 |      ^ | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  sll $v0, $a0, 2                                    ## L:1110 |    286 | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);     temp = firstRow << 2;
  vmadh $v29, $v15, $v06                             ## L:1111 |      ^ | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  sh $v0, 6($s7)                                     ## L:1111 |    287 | asm_op("vmadh", VTEMP, origin, ones);        store(temp:u16, out, 6);
  ssv $v08, 10, 8, $s7                               ## L:1112 |    288 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  ssv $v09, 10, 10, $s7                              ## L:1112 |    289 | store(x:sint.Y, out, 8);      store(x:ufract.Y, out, 10);
  vmadl $v29, $v18, $v26.e1                          ## L:1113 |      ^ | start = perColumn +* right.y;
  vmadm $v29, $v17, $v26.e1                          ## L:1113 |    290 | start = perColumn +* right.y;
  vmadn $v22, $v18, $v25.e1                          ## L:1113 |    291 | start = perColumn +* right.y;
  vmadh $v21, $v17, $v25.e1                          ## L:1113 |    292 | start = perColumn +* right.y;
  ssv $v10, 10, 12, $s7                              ## L:1114 |      ^ | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v11, 10, 14, $s7                              ## L:1114 |    293 | store(slope:sint.Y, out, 12); store(slope:ufract.Y, out, 14);
  ssv $v08, 2, 16, $s7                               ## L:1115 |    294 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  ssv $v09, 2, 18, $s7                               ## L:1115 |    295 | store(x:sint.y, out, 16);     store(x:ufract.y, out, 18);
  vmadl $v29, $v20, $v28.e1                          ## L:1116 |      ^ | start = perRow +* down.y;
  vmadm $v29, $v19, $v28.e1                          ## L:1116 |    296 | start = perRow +* down.y;
  vmadn $v22, $v20, $v27.e1                          ## L:1116 |    297 | start = perRow +* down.y;
  vmadh $v21, $v19, $v27.e1                          ## L:1116 |    298 | start = perRow +* down.y;
  ssv $v10, 2, 20, $s7                               ## L:1117 |      ^ | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  ssv $v11, 2, 22, $s7                               ## L:1117 |    299 | store(slope:sint.y, out, 20); store(slope:ufract.y, out, 22);
  vmadn $v22, $v00, $v00                             ## L:1118 |      ^ | asm_op("vmadn", start:ufract, VZERO, VZERO);
  ssv $v08, 6, 24, $s7                               ## L:1119 |    300 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v09, 6, 26, $s7                               ## L:1119 |    301 | store(x:sint.w, out, 24);     store(x:ufract.w, out, 26);
  ssv $v10, 6, 28, $s7                               ## L:1120 |    302 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ssv $v11, 6, 30, $s7                               ## L:1120 |    303 | store(slope:sint.w, out, 28); store(slope:ufract.w, out, 30);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1123 |    304 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003D                   ## L:1123 |    305 | if(units == 3) {
  addiu $s7, $s7, 32                                 ## L:1122 |   *307 | out += 32;
  sdv $v21, 0, 0, $s7                                ## L:807  |    308 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v17, 0, 8, $s7                                ## L:807  |    309 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v22, 0, 16, $s7                               ## L:808  |    310 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v18, 0, 24, $s7                               ## L:808  |    311 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v23, 0, 32, $s7                               ## L:809  |    312 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v19, 0, 40, $s7                               ## L:809  |    313 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v24, 0, 48, $s7                               ## L:810  |    314 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  sdv $v20, 0, 56, $s7                               ## L:810  |    315 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $s7, $s7, 64                                 ## L:1126 |    316 | out += 64;
  LABEL_Polygon_003D:
  sdv $v21, 8, 0, $s7                                ## L:815  |    317 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v17, 8, 8, $s7                                ## L:815  |    318 | store(start:sint.XYZW, out, 0);    store(perColumn:sint.XYZW, out, 8);
  sdv $v22, 8, 16, $s7                               ## L:816  |    319 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v18, 8, 24, $s7                               ## L:816  |    320 | store(start:ufract.XYZW, out, 16); store(perColumn:ufract.XYZW, out, 24);
  sdv $v23, 8, 32, $s7                               ## L:817  |    321 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v19, 8, 40, $s7                               ## L:817  |    322 | store(along:sint.XYZW, out, 32);   store(perRow:sint.XYZW, out, 40);
  sdv $v24, 8, 48, $s7                               ## L:818  |    323 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  sdv $v20, 8, 56, $s7                               ## L:818  |    324 | store(along:ufract.XYZW, out, 48); store(perRow:ufract.XYZW, out, 56);
  andi $v0, $t8, 512                                 ## L:1130 |    325 | temp = opcode & 0x200;
  sra $v0, $v0, 3                                    ## L:1131 |    326 | temp >>= 3;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 3                                ## L:1134 |    327 | if(units == 3) {
  bne $v1, $at, LABEL_Polygon_003C                   ## L:1134 |    328 | if(units == 3) {
  addu $s7, $s7, $v0                                 ## L:1133 |   *330 | out += temp;
  ssv $v21, 12, 0, $s7                               ## L:823  |    331 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v22, 12, 2, $s7                               ## L:823  |    332 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v17, 12, 4, $s7                               ## L:824  |    333 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v18, 12, 6, $s7                               ## L:824  |    334 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v23, 12, 8, $s7                               ## L:825  |    335 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v24, 12, 10, $s7                              ## L:825  |    336 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v19, 12, 12, $s7                              ## L:826  |    337 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ssv $v20, 12, 14, $s7                              ## L:826  |    338 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j ShapeDone                                        ## L:1138 |    339 | goto ShapeDone;
  addiu $s7, $s7, 16                                 ## L:1137 |   *341 | out += 16;
  LABEL_Polygon_003C:
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  beq $a2, $a3, ShapeDone                            ## L:1142 |    342 | if(endRow == lastRow) goto ShapeDone;
  nop                                                ## L:1142 |   *344 | if(endRow == lastRow) goto ShapeDone;
  vor $v27, $v00, $v14.e7                            ## L:1145 |    345 | down:sint = rows.W;                            firstRow = endRow;
  or $a0, $zero, $a2                                 ## L:1145 |      ^ | down:sint = rows.W;                            firstRow = endRow;
  vsub $v14, $v27, $v14.v                            ## L:1146 | ***349 | rows:sint = down:sint - rows;                  middleRow = endRow;
  or $a1, $zero, $a2                                 ## L:1146 |      ^ | rows:sint = down:sint - rows;                  middleRow = endRow;
  vmudn $v29, $v09, $v06                             ## L:1147 |    350 | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  or $a2, $zero, $a3                                 ## L:1147 |      ^ | asm_op("vmudn", VTEMP, x:ufract, ones);        endRow = lastRow;
  vmadh $v29, $v08, $v06                             ## L:1148 |    351 | asm_op("vmadh", VTEMP, x:sint, ones);
  vmadn $v29, $v11, $v14                             ## L:1149 |   *353 | asm_op("vmadn", VTEMP, slope:ufract, rows);
  vmadh $v08, $v10, $v14                             ## L:1150 |    354 | asm_op("vmadh", x:sint, slope:sint, rows);
  vmadn $v09, $v00, $v00                             ## L:1151 |    355 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vmov $v10.e1, $v10.e7                              ## L:1152 |    356 | asm_op("vmov", slope:sint.y, slope:sint.W);
  vmov $v11.e1, $v11.e7                              ## L:1153 |    357 | asm_op("vmov", slope:ufract.y, slope:ufract.W);
  vor $v14, $v00, $v27                               ## L:1154 |    358 | rows = down:sint;
  vmov $v08.e1, $v08.e7                              ## L:1155 |    359 | asm_op("vmov", x:sint.y, x:sint.W);
  vmov $v09.e1, $v09.e7                              ## L:1156 |    360 | asm_op("vmov", x:ufract.y, x:ufract.W);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j LABEL_Polygon_003A                               ## L:73   |      ^ | asm("## fence");
  nop                                                ## L:73   |   *362 | asm("## fence");
Walk:
  NextPass:
  lui $v0, 0x7FFF                                    ## L:1206 |      1 | temp = 0x7FFF7FFF;
  ori $v0, $v0, 0x7FFF                               ## L:1206 |      2 | temp = 0x7FFF7FFF;
  sw $v0, 16($fp)                                    ## L:1207 |      3 | store(temp, scratch, 16);
  sw $zero, 20($fp)                                  ## L:1208 |      4 | store(ZERO, scratch, 20);
  sw $zero, %lo(ANY_WAITING)($zero)                  ## L:1209 |      5 | store(ZERO, ANY_WAITING);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  lw $t7, %lo(HEADER + 0)                            ## L:1211 |      6 | address = load(HEADER, 0);
  NextChunk:
  beq $t7, $zero, PassDone                           ## L:1214 |    **9 | if(address == 0) goto PassDone;
  nop                                                ## L:1214 |    *11 | if(address == 0) goto PassDone;
  addu $t7, $t7, $k0                                 ## L:1215 |     12 | address += list;
  ori $t6, $zero, %lo(CHUNK)                         ## L:1216 |     13 | buffer = CHUNK;
  sw $t7, %lo(CHUNK_AT)($zero)                       ## L:1217 |     14 | store(address, CHUNK_AT);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  jal Read                                           ## L:1220 |     15 | Read(buffer, address); ## Args: $t6, $t7
  addiu $v0, $zero, 511                              ## L:1219 |    *17 | temp = 511;
  lw $s5, %lo(CHUNK + 4)                             ## L:1221 |     18 | pending = load(CHUNK, 4);
  lw $s3, %lo(CHUNK + 8)                             ## L:1222 |     19 | material = load(CHUNK, 8);
  addiu $s6, $t6, 16                                 ## L:1223 |     20 | record = buffer + 16;
  addiu $s4, $zero, 1                                ## L:1224 |     21 | bit = 1;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  beq $s5, $zero, NextChunk                          ## L:1227 |     22 | if(pending == 0) goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1226 |    *24 | address = load(CHUNK, 0);
  ori $t6, $zero, %lo(LOOK)                          ## L:1229 |     25 | buffer = LOOK;
  addiu $v0, $zero, 15                               ## L:1230 |     26 | temp = 15;
  jal Read                                           ## L:1231 |     27 | Read(buffer, address); ## Args: $t6, $t7
  addu $t7, $s3, $k0                                 ## L:1228 |    *29 | address = material + list;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j TryShape                                         ## L:1234 |     30 | goto TryShape;
  lqv $v02, 0, 0, $t6                                ## L:1233 |    *32 | look = load(buffer);
  ShapeRefused:
  llv $v15, 0, 16, $fp                               ## L:1239 |     33 | least.xy = load(scratch, 16).xy;
  llv $v16, 0, 20, $fp                               ## L:1240 |  ***37 | most.xy = load(scratch, 20).xy;
  vlt $v15, $v15, $v13                               ## L:1241 |      ^ | least = min(least, from);
  vge $v16, $v16, $v14                               ## L:1242 |  ***41 | most = max(most, to);
  addiu $s1, $s1, 1                                  ## L:1243 |      ^ | streak += 1;
  slv $v15, 0, 16, $fp                               ## L:1244 |     42 | store(least.xy, scratch, 16);
  slv $v16, 0, 20, $fp                               ## L:1245 |   **45 | store(most.xy, scratch, 20);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $at, $zero, 24                               ## L:1248 |     46 | if(streak != 24) goto PassOver;
  bne $s1, $at, PassOver                             ## L:1248 |     47 | if(streak != 24) goto PassOver;
  nop                                                ## L:1248 |    *49 | if(streak != 24) goto PassOver;
  j NewRound                                         ## L:1250 |     50 | goto NewRound;
  ori $ra, $zero, %lo(TryShape)                      ## L:1249 |    *52 | RA = TryShape;
  ShapeDone:
  sllv $v0, $s4, $v1                                 ## L:1253 |     53 | temp = bit << units;
  addu $s5, $s5, $s4                                 ## L:1254 |     54 | pending += bit;
  subu $s5, $s5, $v0                                 ## L:1255 |     55 | pending -= temp;
  PassOver:
  sllv $s4, $s4, $v1                                 ## L:1258 |     56 | bit <<= units;
  sll $v0, $v1, 4                                    ## L:1259 |     57 | temp = units << 4;
  addu $s6, $s6, $v0                                 ## L:1260 |     58 | record += temp;
  TryShape:
  lhu $v1, 14($s6)                                   ## L:1263 |     59 | units:u16 = load(record, 14);
  ori $t6, $zero, %lo(LAST_SHAPE)                    ## L:1264 |     60 | buffer = LAST_SHAPE;
  and $v0, $s5, $s4                                  ## L:1265 |     61 | temp = pending & bit;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  beq $v0, $zero, NotPending                         ## L:1268 |     62 | if(temp == 0) goto NotPending;
  subu $t0, $s7, $t6                                 ## L:1267 |    *64 | s32<$t0> excess = out - buffer;
  bgtz $t0, Flush                                    ## L:1269 |     65 | if(excess > 0) Flush();
  ori $ra, $zero, LABEL_Walk_0044                    ## L:1256 |    *67 | 
  LABEL_Walk_0044:
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  addiu $v0, $v1, 65535                              ## L:1271 |     68 | temp = units - 1;
  bne $v0, $zero, Polygon                            ## L:1272 |     69 | if(temp == 0) goto Upright;
  nop                                                ## L:1272 |    *71 | if(temp == 0) goto Upright;
  j Upright                                          ## L:1272 |     72 | if(temp == 0) goto Upright;
  nop                                                ## L:1272 |    *74 | if(temp == 0) goto Upright;
  NotPending:
  sltu $at, $s4, $s5                                 ## L:1276 |     75 | if(bit < pending) goto PassOver;
  bne $at, $zero, PassOver                           ## L:1276 |     76 | if(bit < pending) goto PassOver;
  nop                                                ## L:1276 |    *78 | if(bit < pending) goto PassOver;
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1277 |     79 | temp = load(ANY_WAITING);
  lw $t7, %lo(CHUNK_AT + 0)                          ## L:1278 |     80 | address = load(CHUNK_AT);
  sw $s5, %lo(4 + CHUNK)($zero)                      ## L:1279 |   **83 | store(pending, CHUNK, 4);
  or $v0, $v0, $s5                                   ## L:1280 |     84 | temp |= pending;
  sw $v0, %lo(ANY_WAITING)($zero)                    ## L:1281 |     85 | store(temp, ANY_WAITING);
  ori $t6, $zero, %lo(CHUNK)                         ## L:1282 |     86 | buffer = CHUNK;
  addiu $v0, $zero, 7                                ## L:1283 |     87 | temp = 7;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:111  |     88 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:112  |     89 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:113  |   **92 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j NextChunk                                        ## L:1287 |     93 | goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1286 |    *95 | address = load(CHUNK, 0);
  PassDone:
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1290 |     96 | temp = load(ANY_WAITING);
  bne $v0, $zero, NewRound                           ## L:1292 |   **99 | if(temp != 0) goto NewRound;
  ori $ra, $zero, %lo(NextPass)                      ## L:1291 |   *101 | RA = NextPass;
  jal Drain                                          ## L:1293 |    102 | Drain();
  nop                                                ## L:1293 |   *104 | Drain();
  lw $t7, %lo(RING + 0)                              ## L:1294 |    105 | address = load(RING);
  ori $t6, $zero, %lo(REPORT)                        ## L:1295 |    106 | buffer = REPORT;
  addiu $t7, $t7, 4096                               ## L:1296 |   *108 | address += 4096;
  addiu $v0, $zero, 7                                ## L:1297 |    109 | temp = 7;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:111  |    110 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:112  |    111 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:113  |  **114 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  j RSPQ_Loop                                        ## L:1300 |    115 | exit;
  nop                                                ## L:1300 |   *117 | exit;
GlowSprites:
  vmudn $v29, $v00, $v00.v                           ## L:133  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:134  |      2 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  or $k0, $zero, $a0                                 ## L:1334 |      ^ | list = listAddress;
  sw $zero, %lo(0 + REPORT)($zero)                   ## L:1336 |      3 | store(ZERO, REPORT, 0);
  sw $zero, %lo(4 + REPORT)($zero)                   ## L:1337 |      4 | store(ZERO, REPORT, 4);
  ori $t6, $zero, %lo(HEADER)                        ## L:1339 |      5 | u32<$t6> buffer = HEADER;
  or $t7, $zero, $k0                                 ## L:1340 |      6 | u32<$t7> address = list;
  addiu $v0, $zero, 31                               ## L:1341 |      7 | temp = 31;
  jal Read                                           ## L:1342 |      8 | Read(buffer, address); ## Args: $t6, $t7
  sw $a1, %lo(RING)($zero)                           ## L:1335 |    *10 | store(ring, RING);
  LABEL_GlowSprites_0048:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:183  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:184  |     11 | temp &= 0x100;
  bne $v0, $zero, LABEL_GlowSprites_0048             ## L:184  |     12 | temp &= 0x100;
  nop                                                ## L:184  |    *14 | temp &= 0x100;
  LABEL_GlowSprites_0049:
  mfc0 $v0, COP0_DP_END                              ## L:1346 |     15 | temp = get_rdp_end();
  sw $v0, %lo(SYNC_END)($zero)                       ## L:1347 |   **18 | store(temp, SYNC_END);
  ori $at, $zero, %lo(HEADER)                        ## L:1349 |     19 | layer = load(HEADER, 16);
  lqv $v01, 0, 16, $at                               ## L:1349 |     20 | layer = load(HEADER, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:1350 |     21 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:1350 |     22 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANE_NUMBERS)                  ## L:1351 |     23 | ramp = load(LANE_NUMBERS);
  lqv $v05, 0, 0, $at                                ## L:1351 |     24 | ramp = load(LANE_NUMBERS);
  vor $v06, $v00, $v30.e7                            ## L:1352 |      ^ | ones = VZERO | VSHIFT.W;
  vor $v07, $v00, $v31.e3                            ## L:1353 |     25 | sixteenth = VZERO | VSHIFT8.w;
  ori $fp, $zero, %lo(SCRATCH)                       ## L:1354 |      ^ | scratch = SCRATCH;
  ori $s7, $zero, %lo(COMMANDS)                      ## L:1355 |     26 | out = COMMANDS;
  or $k1, $zero, $zero                               ## L:1356 |     27 | slot = 0;
  or $s2, $zero, $zero                               ## L:1357 |     28 | loaded = 0;
  or $s1, $zero, $zero                               ## L:1358 |     29 | streak = 0;
  lhu $s0, %lo(HEADER + 22)                          ## L:1359 |     30 | columns:u16 = load(HEADER, 22);
  lhu $sp, %lo(HEADER + 28)                          ## L:1360 |     31 | isGuarded:u16 = load(HEADER, 28);
  lhu $t8, %lo(HEADER + 20)                          ## L:1362 |     32 | u16 shift = load(HEADER, 20);
  addiu $v0, $zero, 1                                ## L:1363 |     33 | temp = 1;
  sllv $t9, $v0, $t8                                 ## L:1364 |    *35 | cell = temp << shift;
  ori $at, $zero, %lo(CELL_MULTIPLES)                ## L:1365 |     36 | grid = load(CELL_MULTIPLES);
  lqv $v04, 0, 0, $at                                ## L:1365 |     37 | grid = load(CELL_MULTIPLES);
  mtc2 $t9, $v02.e0                                  ## L:1366 |     38 | look.x = cell;
  vmudn $v04, $v04, $v02.e0                          ## L:1367 |  ***42 | grid *= look.x;
  vmudn $v05, $v05, $v02.e0                          ## L:1368 |     43 | ramp *= look.x;
  mtc2 $v0, $v04.e0                                  ## L:1369 |      ^ | grid.x = temp;
  mtc2 $s0, $v04.e1                                  ## L:1370 |     44 | grid.y = columns;
  lui $v0, 0x01                                      ## L:1371 |     45 | temp = 0x10000;
  srav $v0, $v0, $t8                                 ## L:1372 |     46 | temp >>= shift;
  mtc2 $v0, $v04.e2                                  ## L:1373 |     47 | grid.z = temp;
  vmudn $v28, $v06, $v01.e4                          ## L:1376 |      ^ | vec16 base = ones * layer.X;
  vmudn $v27, $v28, $v31.e7                          ## L:1377 |  ***51 | vec16 high = base << 8;
  vor $v28, $v28, $v27.v                             ## L:1378 |  ***55 | base |= high;
  ori $t8, $zero, %lo(GRID)                          ## L:1379 |      ^ | u32 at = GRID;
  addiu $t7, $t8, 1440                               ## L:1380 |     56 | u32 end = at + 1440;
  LABEL_GlowSprites_004A:
  addiu $t8, $t8, 16                                 ## L:1382 |     57 | at += 16;
  ## fence # inline-ASM                              ## L:73   |      0 | asm("## fence");
  bne $t8, $t7, LABEL_GlowSprites_004A               ## L:1384 |     58 | store(base, at, -16);
  sqv $v28, 0, -16, $t8                              ## L:1384 |    *60 | store(base, at, -16);
  LABEL_GlowSprites_004B:
  j Walk                                             ## L:1387 |     61 | goto Walk;
  nop                                                ## L:1387 |    *63 | goto Walk;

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