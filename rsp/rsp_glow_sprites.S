## rspasm stamp: source=770ad31a assembly=81e1706f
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
#define FIRST_CROWDING 368
#define CONTESTED 16
#define RDP_BUFFER_QUEUED 0x600
#define SIGNAL_0 0x80
#define SET_SIGNAL_0_AND_INTERRUPT 0x410
#define SIGNAL_1 0x100
#define SET_SIGNAL_1 0x1000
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
    CONSTANTS: .half 7, 32640, 65504, 61440, 65528, 0, 3, 224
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
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:104  |      ^ | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:105  |      2 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_READ                            ## L:106  |    **5 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  LABEL_Read_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:80   |      6 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Read_0001                    ## L:74   |    **9 | asm("## fence");
  nop                                                ## L:74   |    *11 | asm("## fence");
  LABEL_Read_0002:
  jr $ra                                             ## L:75   |     12 | }
  nop                                                ## L:75   |    *14 | }
Flush:
  lw $t0, %lo(RING + 0)                              ## L:218  |      ^ | u32<$t0> start = load(RING);
  ori $t2, $zero, %lo(COMMANDS)                      ## L:220  |      2 | u32<$t2> signal = COMMANDS;
  subu $t1, $s7, $t2                                 ## L:221  |      3 | end = out - signal;
  addu $t0, $t0, $k1                                 ## L:223  |      4 | start += slot;
  addiu $v0, $t1, 65535                              ## L:224  |      5 | temp = end - 1;
  beq $t1, $zero, Return                             ## L:225  |      6 | if(end == 0) goto Return;
  or $s7, $zero, $t2                                 ## L:222  |     *8 | out = signal;
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:112  |      9 | set_dma_addr_rsp(buffer);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:113  |     10 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:114  |   **13 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  addiu $k1, $k1, 1024                               ## L:227  |     14 | slot += 1024;
  andi $k1, $k1, 3072                                ## L:228  |     15 | slot &= 3072;
  addu $t1, $t1, $t0                                 ## L:229  |     16 | end += start;
  or $t2, $zero, $zero                               ## L:230  |     17 | signal = 0;
  LABEL_Flush_0004:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:80   |     18 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Flush_0004                   ## L:74   |   **21 | asm("## fence");
  nop                                                ## L:74   |    *23 | asm("## fence");
  LABEL_Flush_0005:
RunRdp:
  LABEL_RunRdp_0006:
  mfc0 $v0, COP0_DP_STATUS # inline-ASM              ## L:264  |      ^ | asm("mfc0 %0, COP0_DP_STATUS", temp);
  andi $v0, $v0, 1536                                ## L:265  |      1 | temp &= 0x600;
  bne $v0, $zero, LABEL_RunRdp_0006                  ## L:265  |      2 | temp &= 0x600;
  nop                                                ## L:265  |     *4 | temp &= 0x600;
  LABEL_RunRdp_0007:
  lbu $v0, %lo(RDPQ_DEBUG + 0)                       ## L:268  |      5 | temp:u8 = load(RDPQ_DEBUG);
  beq $v0, $zero, LABEL_RunRdp_0008                  ## L:269  |    **8 | if(temp != 0) {
  nop                                                ## L:269  |    *10 | if(temp != 0) {
  addiu $v0, $zero, 1040                             ## L:270  |     11 | temp = 0x410;
  mtc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:271  |      0 | asm("mtc0 %0, COP0_SP_STATUS", temp);
  LABEL_RunRdp_0009:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:273  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 128                                 ## L:274  |     12 | temp &= 0x80;
  bne $v0, $zero, LABEL_RunRdp_0009                  ## L:274  |     13 | temp &= 0x80;
  nop                                                ## L:274  |    *15 | temp &= 0x80;
  LABEL_RunRdp_0008:
  mtc0 $t2, COP0_SP_STATUS # inline-ASM              ## L:277  |      0 | asm("mtc0 %0, COP0_SP_STATUS", signal);
  mtc0 $t0, COP0_DP_START                            ## L:278  |     16 | set_rdp_start(start);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  mtc0 $t1, COP0_DP_END                              ## L:280  |     17 | set_rdp_end(end);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  LABEL_RunRdp_000B:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:184  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:185  |     18 | temp &= 0x100;
  bne $v0, $zero, LABEL_RunRdp_000B                  ## L:185  |     19 | temp &= 0x100;
  nop                                                ## L:185  |    *21 | temp &= 0x100;
  Return:
  jr $ra                                             ## L:284  |     22 | }
  nop                                                ## L:284  |    *24 | }
Drain:
  or $t3, $zero, $ra                                 ## L:318  |      ^ | u32<$t3> caller = RA;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  jal Flush                                          ## L:320  |      2 | Flush();
  nop                                                ## L:320  |     *4 | Flush();
  lw $t1, %lo(SYNC_END + 0)                          ## L:321  |      5 | u32<$t1> end = load(SYNC_END);
  lw $t2, %lo(REPORT + 0)                            ## L:322  |      6 | u32<$t2> signal = load(REPORT, 0);
  addiu $t0, $t1, 65528                              ## L:323  |     *8 | u32<$t0> start = end - 8;
  addiu $t2, $t2, 1                                  ## L:324  |      9 | signal += 1;
  sw $t2, %lo(0 + REPORT)($zero)                     ## L:325  |     10 | store(signal, REPORT, 0);
  or $ra, $zero, $t3                                 ## L:326  |     11 | RA = caller;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j RunRdp                                           ## L:329  |     12 | goto RunRdp;
  addiu $t2, $zero, 4096                             ## L:328  |    *14 | signal = 0x1000;
NewRound:
  or $t8, $zero, $ra                                 ## L:417  |      ^ | u32<$t8> caller = RA;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  jal Drain                                          ## L:419  |      2 | Drain();
  nop                                                ## L:419  |     *4 | Drain();
  vmudn $v08, $v06, $v01.e5                          ## L:423  |      5 | vec16 ceiling = ones * layer.Y;
  vor $v09, $v00, $v03.e7                            ## L:424  |      6 | vec16 crowded = VZERO | k.W;
  mtc2 $sp, $v10.e0                                  ## L:426  |      ^ | contested.x = crowding;
  vadd $v09, $v09, $v08.v                            ## L:427  |  ***10 | crowded:sint += ceiling;
  vmudn $v08, $v08, $v30.e0                          ## L:428  |     11 | ceiling <<= 7;
  vge $v09, $v09, $v10.e0                            ## L:429  |   **14 | crowded = max(crowded, contested.x);
  lqv $v10, 0, 16, $fp                               ## L:430  |      ^ | contested = load(scratch, 16);
  vmudn $v09, $v09, $v30.e1                          ## L:431  |  ***18 | crowded <<= 6;
  lw $v1, %lo(HEADER + 4)                            ## L:436  |      ^ | u32<$v1> pixels = load(HEADER, 4);
  lhu $s1, %lo(HEADER + 30)                          ## L:438  |     19 | pixelsStep:u16 = load(HEADER, 30);
  lhu $v0, %lo(HEADER + 20)                          ## L:439  |     20 | temp:u16 = load(HEADER, 20);
  sllv $s1, $s1, $v0                                 ## L:440  |   **23 | pixelsStep <<= temp;
  or $a0, $zero, $zero                               ## L:441  |     24 | u32<$a0> y = 0;
  ori $a1, $zero, %lo(GRID)                          ## L:442  |     25 | u32<$a1> row = GRID;
  LABEL_NewRound_000D:
  lh $v0, 18($fp)                                    ## L:446  |     26 | temp:s16 = load(scratch, 18);
  subu $v0, $v0, $a0                                 ## L:447  |   **29 | temp -= y;
  lhu $a2, 16($fp)                                   ## L:448  |     30 | x:u16 = load(scratch, 16);
  lhu $t0, %lo(HEADER + 20)                          ## L:449  |     31 | u16<$t0> shift = load(HEADER, 20);
  srlv $a3, $a2, $t0                                 ## L:450  |   **34 | at = x >> shift;
  subu $v0, $v0, $t9                                 ## L:453  |     35 | temp -= cell;
  bgez $v0, LABEL_NewRound_000F                      ## L:454  |     36 | if(temp < 0) {
  sllv $a2, $a3, $t0                                 ## L:451  |    *38 | x = at << shift;
  addu $a3, $a3, $a1                                 ## L:455  |     39 | at += row;
  LABEL_NewRound_0010:
  luv $v11, 0, 0, $a3                                ## L:459  |     40 | vec16 levels = load_vec_u8(at);
  mtc2 $a2, $v12.e0                                  ## L:461  |     41 | lefts.x = x;
  vadd $v12, $v05, $v12.e0                           ## L:462  |  ***45 | lefts:sint = ramp + lefts.x;
  vlt $v29, $v12, $v10.e2                            ## L:463  |  ***49 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vmrg $v13, $v11, $v00                              ## L:463  |     50 | vec16 inside = lefts < contested.z ? levels : VZERO;
  vlt $v29, $v09, $v13                               ## L:464  |  ***54 | levels = crowded < inside ? ceiling : levels;
  vmrg $v11, $v08, $v11                              ## L:464  |     55 | levels = crowded < inside ? ceiling : levels;
  cfc2 $t0, $vcc                                     ## L:465  |      ^ | hits = get_vcc();
  suv $v11, 0, 0, $a3                                ## L:466  |  ***59 | store_vec_u8(levels, at);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  andi $t0, $t0, 255                                 ## L:469  |     60 | hits &= 0xFF;
  beq $t0, $zero, LABEL_NewRound_0012                ## L:470  |     61 | if(hits != 0) {
  nop                                                ## L:470  |    *63 | if(hits != 0) {
  or $t1, $zero, $a2                                 ## L:472  |     64 | u32<$t1> left = x;
  andi $v0, $t0, 1                                   ## L:474  |     65 | temp = hits & 1;
  LABEL_NewRound_0013:
  bne $v0, $zero, LABEL_NewRound_0014                ## L:475  |     66 | while(temp == 0) {
  nop                                                ## L:475  |    *68 | while(temp == 0) {
  srl $t0, $t0, 1                                    ## L:476  |     69 | hits >>= 1;
  andi $v0, $t0, 1                                   ## L:478  |     70 | temp = hits & 1;
  j LABEL_NewRound_0013                              ## L:478  |     71 | temp = hits & 1;
  addu $t1, $t1, $t9                                 ## L:477  |    *73 | left += cell;
  LABEL_NewRound_0014:
  or $t2, $zero, $t1                                 ## L:480  |     74 | right = left;
  lw $v0, %lo(REPORT + 4)                            ## L:481  |     75 | temp = load(REPORT, 4);
  LABEL_NewRound_0015:
  srl $t0, $t0, 1                                    ## L:483  |     76 | hits >>= 1;
  addiu $v0, $v0, 1                                  ## L:485  |    *78 | temp += 1;
  bne $t0, $zero, LABEL_NewRound_0015                ## L:485  |     79 | temp += 1;
  addu $t2, $t2, $t9                                 ## L:484  |    *81 | right += cell;
  LABEL_NewRound_0016:
  sw $v0, %lo(4 + REPORT)($zero)                     ## L:487  |     82 | store(temp, REPORT, 4);
  lhu $v0, %lo(HEADER + 16)                          ## L:488  |     83 | temp:u16 = load(HEADER, 16);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  sltu $at, $v0, $t2                                 ## L:490  |   **86 | if(right > temp) right = temp;
  beq $at, $zero, LABEL_NewRound_0017                ## L:490  |     87 | if(right > temp) right = temp;
  nop                                                ## L:490  |    *89 | if(right > temp) right = temp;
  or $t2, $zero, $v0                                 ## L:490  |     90 | if(right > temp) right = temp;
  LABEL_NewRound_0017:
  subu $t2, $t2, $t1                                 ## L:341  |     91 | right -= left;
  sll $t2, $t2, 2                                    ## L:342  |     92 | right <<= 2;
  sll $t1, $t1, 2                                    ## L:343  |     93 | left <<= 2;
  addu $t0, $v1, $t1                                 ## L:344  |     94 | u32<$t0> address = pixels + left;
  lhu $t4, %lo(HEADER + 18)                          ## L:346  |     95 | rows:u16 = load(HEADER, 18);
  subu $t4, $t4, $a0                                 ## L:347  |   **98 | rows -= y;
  slt $at, $t9, $t4                                  ## L:348  |     99 | if(rows > cell) rows = cell;
  beq $at, $zero, LABEL_NewRound_0019                ## L:348  |    100 | if(rows > cell) rows = cell;
  lhu $t3, %lo(HEADER + 30)                          ## L:340  |   *102 | u16<$t3> stride = load(HEADER, 30);
  or $t4, $zero, $t9                                 ## L:348  |    103 | if(rows > cell) rows = cell;
  LABEL_NewRound_0019:
  subu $t5, $t3, $t2                                 ## L:350  |   *105 | u32<$t5> shape = stride - right;
  ori $t6, $zero, %lo(COMMANDS)                      ## L:351  |    106 | u32<$t6> buffer = COMMANDS;
  or $t7, $zero, $t0                                 ## L:352  |    107 | u32<$t7> start = address;
  sll $t5, $t5, 20                                   ## L:353  |    108 | shape <<= 20;
  addu $t5, $t5, $t2                                 ## L:354  |    109 | shape += right;
  addiu $t5, $t5, 61439                              ## L:355  |    110 | shape -= 0x1001;
  or $t1, $zero, $t6                                 ## L:356  |    111 | left = buffer;
  addiu $v0, $zero, 32                               ## L:357  |    112 | temp = 32;
  LABEL_NewRound_001B:
  addu $t1, $t1, $t2                                 ## L:360  |    113 | left += right;
  addu $t0, $t0, $t3                                 ## L:361  |    114 | address += stride;
  addiu $t4, $t4, 65535                              ## L:362  |    115 | rows -= 1;
  subu $v0, $v0, $t9                                 ## L:363  |    116 | temp -= cell;
  bne $t4, $zero, LABEL_NewRound_001D                ## L:364  |    117 | if(rows == 0) temp = 0;
  addiu $t5, $t5, 4096                               ## L:359  |   *119 | shape += 0x1000;
  or $v0, $zero, $zero                               ## L:364  |    120 | if(rows == 0) temp = 0;
  LABEL_NewRound_001D:
  bgtz $v0, LABEL_NewRound_001B                      ## L:364  |    121 | if(rows == 0) temp = 0;
  nop                                                ## L:364  |   *123 | if(rows == 0) temp = 0;
  LABEL_NewRound_001C:
  jal Read                                           ## L:367  |    124 | Read(buffer, start); ## Args: $t6, $t7
  or $v0, $zero, $t5                                 ## L:366  |   *126 | temp = shape;
  LABEL_NewRound_001E:
  luv $v11, 0, 0, $t6                                ## L:370  |    127 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v12, 0, 8, $t6                                ## L:370  |    128 | a = load_vec_u8(buffer, 0);  b = load_vec_u8(buffer, 8);
  luv $v13, 0, 16, $t6                               ## L:371  |    129 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v14, 0, 24, $t6                               ## L:371  |    130 | c = load_vec_u8(buffer, 16); d = load_vec_u8(buffer, 24);
  luv $v15, 0, 32, $t6                               ## L:372  |    131 | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  vlt $v11, $v11, $v08                               ## L:372  |      ^ | e = load_vec_u8(buffer, 32);  a = min(a, ceiling);
  luv $v16, 0, 40, $t6                               ## L:373  |    132 | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  vlt $v12, $v12, $v08                               ## L:373  |      ^ | f = load_vec_u8(buffer, 40);  b = min(b, ceiling);
  luv $v17, 0, 48, $t6                               ## L:374  |    133 | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  vlt $v13, $v13, $v08                               ## L:374  |      ^ | g = load_vec_u8(buffer, 48);  c = min(c, ceiling);
  luv $v18, 0, 56, $t6                               ## L:375  |    134 | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  vlt $v14, $v14, $v08                               ## L:375  |      ^ | h = load_vec_u8(buffer, 56);  d = min(d, ceiling);
  addiu $t6, $t6, 64                                 ## L:376  |    135 | buffer += 64;                 e = min(e, ceiling);
  vlt $v15, $v15, $v08                               ## L:376  |      ^ | buffer += 64;                 e = min(e, ceiling);
  subu $v0, $t1, $t6                                 ## L:377  |    136 | temp = left - buffer;         f = min(f, ceiling);
  vlt $v16, $v16, $v08                               ## L:377  |      ^ | temp = left - buffer;         f = min(f, ceiling);
  suv $v11, 0, -64, $t6                              ## L:378  |    137 | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  vlt $v17, $v17, $v08                               ## L:378  |      ^ | store_vec_u8(a, buffer, -64); g = min(g, ceiling);
  suv $v12, 0, -56, $t6                              ## L:379  |    138 | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  vlt $v18, $v18, $v08                               ## L:379  |      ^ | store_vec_u8(b, buffer, -56); h = min(h, ceiling);
  suv $v13, 0, -48, $t6                              ## L:380  |    139 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v14, 0, -40, $t6                              ## L:380  |    140 | store_vec_u8(c, buffer, -48); store_vec_u8(d, buffer, -40);
  suv $v15, 0, -32, $t6                              ## L:381  |    141 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v16, 0, -24, $t6                              ## L:381  |    142 | store_vec_u8(e, buffer, -32); store_vec_u8(f, buffer, -24);
  suv $v17, 0, -16, $t6                              ## L:382  |    143 | store_vec_u8(g, buffer, -16);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bgtz $v0, LABEL_NewRound_001E                      ## L:384  |    144 | store_vec_u8(h, buffer, -8);
  suv $v18, 0, -8, $t6                               ## L:384  |   *146 | store_vec_u8(h, buffer, -8);
  LABEL_NewRound_001F:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:112  |    147 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:113  |    148 | set_dma_addr_rdram(address);
  mtc0 $t5, COP0_DMA_WRITE                           ## L:114  |  **151 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $t4, $zero, LABEL_NewRound_0019                ## L:74   |    152 | asm("## fence");
  nop                                                ## L:74   |   *154 | asm("## fence");
  LABEL_NewRound_0012:
  sll $v0, $t9, 3                                    ## L:494  |    155 | temp = cell << 3;
  addu $a2, $a2, $v0                                 ## L:495  |    156 | x += temp;
  lh $v0, 20($fp)                                    ## L:496  |    157 | temp:s16 = load(scratch, 20);
  subu $v0, $v0, $a2                                 ## L:497  |  **160 | temp -= x;
  bgtz $v0, LABEL_NewRound_0010                      ## L:498  |    161 | at += 8;
  addiu $a3, $a3, 8                                  ## L:498  |   *163 | at += 8;
  LABEL_NewRound_000F:
  addu $a0, $a0, $t9                                 ## L:501  |    164 | y += cell;
  lh $v0, 22($fp)                                    ## L:502  |    165 | temp:s16 = load(scratch, 22);
  subu $v0, $v0, $a0                                 ## L:503  |  **168 | temp -= y;
  addu $a1, $a1, $s0                                 ## L:505  |    169 | row += columns;
  bgtz $v0, LABEL_NewRound_000D                      ## L:505  |    170 | row += columns;
  addu $v1, $v1, $s1                                 ## L:504  |   *172 | pixels += pixelsStep;
  LABEL_NewRound_0020:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:80   |    173 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NewRound_0020                ## L:74   |  **176 | asm("## fence");
  nop                                                ## L:74   |   *178 | asm("## fence");
  LABEL_NewRound_0021:
  j $t8                                              ## L:510  |    179 | goto caller;
  or $s1, $zero, $zero                               ## L:509  |   *181 | u32<$s1> streak = 0;
Admit:
  vge $v23, $v10, $v10.e1                            ## L:567  |      ^ | a = max(tint, tint.y);                         row = load(record, 0);
  lw $t2, 0($s6)                                     ## L:567  |      ^ | a = max(tint, tint.y);                         row = load(record, 0);
  vge $v13, $v08, $v00                               ## L:568  |      2 | from = max(first, VZERO);                      at:u16 = load(record, 12);
  lhu $t1, 12($s6)                                   ## L:568  |      ^ | from = max(first, VZERO);                      at:u16 = load(record, 12);
  vlt $v14, $v09, $v01                               ## L:569  |      3 | to = min(end, layer);                          temp = 0x3A000000;
  lui $v0, 0x3A00                                    ## L:569  |      ^ | to = min(end, layer);                          temp = 0x3A000000;
  vabs $v11, $v11, $v11                              ## L:570  |      4 | steep = abs(steep);                            isUndoing = 0;
  or $t5, $zero, $zero                               ## L:570  |      ^ | steep = abs(steep);                            isUndoing = 0;
  vge $v23, $v23, $v10.e2                            ## L:571  |      5 | a = max(a, tint.z);                            width = 0x2E000000;
  lui $t3, 0x2E00                                    ## L:571  |      ^ | a = max(a, tint.z);                            width = 0x2E000000;
  vand $v24, $v13, $v04.e3                           ## L:572  |      6 | b = from & grid.w;                             store(temp, out, 0);
  sw $v0, 0($s7)                                     ## L:572  |      ^ | b = from & grid.w;                             store(temp, out, 0);
  vmudm $v25, $v13, $v04.e2                          ## L:573  |      7 | asm_op("vmudm", c, from, grid.z);              store(width, out, 8);
  sw $t3, 8($s7)                                     ## L:573  |      ^ | asm_op("vmudm", c, from, grid.z);              store(width, out, 8);
  vge $v29, $v13, $v14                               ## L:574  |      8 | VTEMP = max(from, to);                         temp = -256;
  addiu $v0, $zero, -256                             ## L:574  |      ^ | VTEMP = max(from, to);                         temp = -256;
  vmudm $v29, $v23, $v02.e4                          ## L:575  |      9 | asm_op("vmudm", VTEMP, a, look.X);             width = get_vcc();
  cfc2 $t3, $vcc                                     ## L:575  |      ^ | asm_op("vmudm", VTEMP, a, look.X);             width = get_vcc();
  vmadh $v10, $v06, $v31.e7                          ## L:576  |     10 | asm_op("vmadh", tint, ones, VSHIFT8.W);        row ^= temp;
  xor $t2, $t2, $v0                                  ## L:576  |      ^ | asm_op("vmadh", tint, ones, VSHIFT8.W);        row ^= temp;
  vsub $v17, $v14, $v24.v                            ## L:577  |     11 | span:sint = to - b;                            at <<= 16;
  sll $t1, $t1, 16                                   ## L:577  |      ^ | span:sint = to - b;                            at <<= 16;
  vmudn $v25, $v25, $v04.v                           ## L:578  |     12 | c *= grid;                                     store(row, out, 4);
  sw $t2, 4($s7)                                     ## L:578  |      ^ | c *= grid;                                     store(row, out, 4);
  vsub $v08, $v24, $v08.v                            ## L:579  |     13 | first:sint = b - first;                        store(at, out, 12);
  sw $t1, 12($s7)                                    ## L:579  |      ^ | first:sint = b - first;                        store(at, out, 12);
  vsub $v09, $v09, $v24.v                            ## L:580  |     14 | end:sint -= b;                                 width &= 3;
  andi $t3, $t3, 3                                   ## L:580  |      ^ | end:sint -= b;                                 width &= 3;
  vmudm $v23, $v10, $v02.e5                          ## L:582  |     15 | asm_op("vmudm", a, tint, look.Y);
  vlt $v17, $v17, $v01.e6                            ## L:584  |     16 | span = min(span, layer.Z);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $t3, $zero, ShapeDone                          ## L:587  |      ^ | if(width != 0) goto ShapeDone;
  vlt $v25, $v25, $v01.e6                            ## L:586  |    *18 | c = min(c, layer.Z);
  vmudm $v10, $v10, $v01.e6                          ## L:588  |     19 | asm_op("vmudm", tint, tint, layer.Z);
  vadd $v08, $v08, $v04.e4                           ## L:589  |     20 | first:sint += grid.X;
  vmudm $v11, $v11, $v23.e0                          ## L:590  |    *22 | asm_op("vmudm", steep, steep, a.x);            start = c.x;
  mfc2 $t0, $v25.e0                                  ## L:590  |      ^ | asm_op("vmudm", steep, steep, a.x);            start = c.x;
  vor $v20, $v00, $v00                               ## L:591  |     23 | overflow = VZERO;                              at = c.y;
  mfc2 $t1, $v25.e1                                  ## L:591  |      ^ | overflow = VZERO;                              at = c.y;
  addiu $t0, $t0, %lo(GRID)                          ## L:592  |    *25 | start += GRID;
  addu $t0, $t0, $t1                                 ## L:593  |     26 | start += at;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  Sweep:
  or $t2, $zero, $t0                                 ## L:597  |     27 | row = start;
  vor $v19, $v00, $v05                               ## L:598  |      ^ | downRamp = ramp;                               height = span.y;
  mfc2 $t4, $v17.e1                                  ## L:598  |     28 | downRamp = ramp;                               height = span.y;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  LABEL_Admit_0023:
  vor $v18, $v00, $v05                               ## L:601  |      ^ | acrossRamp = ramp;                           width = span.x;
  mfc2 $t3, $v17.e0                                  ## L:601  |     29 | acrossRamp = ramp;                           width = span.x;
  or $t1, $zero, $t2                                 ## L:602  |    *31 | at = row;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  LABEL_Admit_0025:
  vsub $v25, $v00, $v19.v                            ## L:607  |      ^ | c:sint = VZERO - downRamp;                 x = 0x24000000;
  lui $a2, 0x2400                                    ## L:607  |     32 | c:sint = VZERO - downRamp;                 x = 0x24000000;
  vadd $v26, $v19, $v08.e1                           ## L:608  |      ^ | d:sint = downRamp + first.y;               far = to.x;
  mfc2 $a1, $v14.e0                                  ## L:608  |     33 | d:sint = downRamp + first.y;               far = to.x;
  vsub $v23, $v00, $v18.v                            ## L:609  |      ^ | a:sint = VZERO - acrossRamp;               y = to.y;
  mfc2 $a3, $v14.e1                                  ## L:609  |     34 | a:sint = VZERO - acrossRamp;               y = to.y;
  vadd $v24, $v18, $v08.e0                           ## L:610  |      ^ | b:sint = acrossRamp + first.x;             temp = at + columns;
  addu $v0, $t1, $s0                                 ## L:610  |     35 | b:sint = acrossRamp + first.x;             temp = at + columns;
  vadd $v25, $v25, $v09.e1                           ## L:611  |      ^ | c:sint += end.y;                           far <<= 14;
  sll $a1, $a1, 14                                   ## L:611  |     36 | c:sint += end.y;                           far <<= 14;
  vge $v29, $v19, $v17.e1                            ## L:612  |      ^ | VTEMP = max(downRamp, span.y);             far |= x;
  or $a1, $a1, $a2                                   ## L:612  |     37 | VTEMP = max(downRamp, span.y);             far |= x;
  vadd $v23, $v23, $v09.e0                           ## L:613  |      ^ | a:sint += end.x;                           near = from.x;
  mfc2 $a0, $v13.e0                                  ## L:613  |     38 | a:sint += end.x;                           near = from.x;
  vmrg $v28, $v00, $v03.e1                           ## L:614  |      ^ | asm_op("vmrg", f, VZERO, k.y);             x = from.y;
  mfc2 $a2, $v13.e1                                  ## L:614  |     39 | asm_op("vmrg", f, VZERO, k.y);             x = from.y;
  vlt $v25, $v25, $v26                               ## L:615  |      ^ | c = min(c, d);                             y <<= 2;
  sll $a3, $a3, 2                                    ## L:615  |     40 | c = min(c, d);                             y <<= 2;
  vge $v29, $v18, $v17.e0                            ## L:616  |      ^ | VTEMP = max(acrossRamp, span.x);           near <<= 14;
  sll $a0, $a0, 14                                   ## L:616  |     41 | VTEMP = max(acrossRamp, span.x);           near <<= 14;
  vmrg $v27, $v00, $v03.e1                           ## L:617  |      ^ | asm_op("vmrg", e, VZERO, k.y);             x <<= 2;
  sll $a2, $a2, 2                                    ## L:617  |     42 | asm_op("vmrg", e, VZERO, k.y);             x <<= 2;
  vlt $v23, $v23, $v24                               ## L:618  |      ^ | a = min(a, b);                             far |= y;
  or $a1, $a1, $a3                                   ## L:618  |     43 | a = min(a, b);                             far |= y;
  vmudh $v29, $v25, $v11.e1                          ## L:619  |      ^ | asm_op("vmudh", VTEMP, c, steep.y);
  vmadh $v22, $v06, $v12.e6                          ## L:620  |     44 | asm_op("vmadh", down, ones, bias.Z);       near |= x;
  or $a0, $a0, $a2                                   ## L:620  |      ^ | asm_op("vmadh", down, ones, bias.Z);       near |= x;
  vadd $v18, $v18, $v04.e5                           ## L:621  |     45 | acrossRamp:sint += grid.Y;
  addu $t6, $v0, $s0                                 ## L:622  |      ^ | u32<$t6> third = temp + columns;
  vmudh $v29, $v23, $v11.e0                          ## L:623  |     46 | asm_op("vmudh", VTEMP, a, steep.x);
  addu $t7, $t6, $s0                                 ## L:624  |      ^ | u32<$t7> fourth = third + columns;
  vmadh $v21, $v06, $v12.e6                          ## L:625  |     47 | asm_op("vmadh", across, ones, bias.Z);     a = load_vec_u8(at);
  luv $v23, 0, 0, $t1                                ## L:625  |      ^ | asm_op("vmadh", across, ones, bias.Z);     a = load_vec_u8(at);
  vlt $v22, $v22, $v10.e0                            ## L:626  |     48 | down = min(down, tint.x);                  b = load_vec_u8(temp);
  luv $v24, 0, 0, $v0                                ## L:626  |      ^ | down = min(down, tint.x);                  b = load_vec_u8(temp);
  vand $v21, $v21, $v27.v                            ## L:627  |   **51 | across &= e;                               c = load_vec_u8(third);
  luv $v25, 0, 0, $t6                                ## L:627  |      ^ | across &= e;                               c = load_vec_u8(third);
  vand $v22, $v22, $v28.v                            ## L:628  |     52 | down &= f;                                 d = load_vec_u8(fourth);
  luv $v26, 0, 0, $t7                                ## L:628  |      ^ | down &= f;                                 d = load_vec_u8(fourth);
  vlt $v27, $v21, $v22.e0                            ## L:629  |  ***56 | e = min(across, down.x);
  vlt $v28, $v21, $v22.e1                            ## L:630  |     57 | f = min(across, down.y);
  vlt $v29, $v21, $v22.e2                            ## L:631  |     58 | VTEMP = min(across, down.z);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t5, $zero, LABEL_Admit_0027                   ## L:634  |      ^ | if(isUndoing != 0) {
  vlt $v21, $v21, $v22.e3                            ## L:633  |    *60 | across = min(across, down.w);
  vsubc $v27, $v00, $v27.v                           ## L:635  |     61 | e = VZERO - e; f = VZERO - f; VTEMP = VZERO - VTEMP; across = VZERO - across;
  vsubc $v28, $v00, $v28.v                           ## L:635  |     62 | e = VZERO - e; f = VZERO - f; VTEMP = VZERO - VTEMP; across = VZERO - across;
  vsubc $v29, $v00, $v29.v                           ## L:635  |     63 | e = VZERO - e; f = VZERO - f; VTEMP = VZERO - VTEMP; across = VZERO - across;
  vsubc $v21, $v00, $v21.v                           ## L:635  |     64 | e = VZERO - e; f = VZERO - f; VTEMP = VZERO - VTEMP; across = VZERO - across;
  LABEL_Admit_0027:
  vaddc $v23, $v23, $v27.v                           ## L:637  |     65 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v24, $v24, $v28.v                           ## L:637  |     66 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v25, $v25, $v29.v                           ## L:637  |     67 | a += e; b += f; c += VTEMP; d += across;
  vaddc $v26, $v26, $v21.v                           ## L:637  |     68 | a += e; b += f; c += VTEMP; d += across;
  vor $v20, $v20, $v23.v                             ## L:638  |     69 | overflow |= a;                             store_vec_u8(a, at);
  suv $v23, 0, 0, $t1                                ## L:638  |      ^ | overflow |= a;                             store_vec_u8(a, at);
  vadd $v29, $v00, $v00.v                            ## L:639  |     70 | VTEMP:sint = VZERO + VZERO;                store_vec_u8(b, temp);
  suv $v24, 0, 0, $v0                                ## L:639  |      ^ | VTEMP:sint = VZERO + VZERO;                store_vec_u8(b, temp);
  vor $v27, $v24, $v25.v                             ## L:640  |     71 | e = b | c;                                 store_vec_u8(c, third);
  suv $v25, 0, 0, $t6                                ## L:640  |      ^ | e = b | c;                                 store_vec_u8(c, third);
  vor $v20, $v20, $v26.v                             ## L:641  |    *73 | overflow |= d;                             store_vec_u8(d, fourth);
  suv $v26, 0, 0, $t7                                ## L:641  |      ^ | overflow |= d;                             store_vec_u8(d, fourth);
  sll $v0, $t9, 3                                    ## L:642  |     74 | temp = cell << 3;
  subu $t3, $t3, $v0                                 ## L:643  |   **77 | width -= temp;
  vor $v20, $v20, $v27.v                             ## L:644  |      ^ | overflow |= e;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bgtz $t3, LABEL_Admit_0025                         ## L:646  |     78 | at += 8;
  addiu $t1, $t1, 8                                  ## L:646  |    *80 | at += 8;
  LABEL_Admit_0026:
  vadd $v19, $v19, $v04.e6                           ## L:648  |     81 | downRamp:sint += grid.Z;                     temp = cell << 2;
  sll $v0, $t9, 2                                    ## L:648  |      ^ | downRamp:sint += grid.Z;                     temp = cell << 2;
  vlt $v29, $v20, $v00                               ## L:649  |     82 | VTEMP = min(overflow, VZERO);                height -= temp;
  subu $t4, $t4, $v0                                 ## L:649  |      ^ | VTEMP = min(overflow, VZERO);                height -= temp;
  sll $v0, $s0, 2                                    ## L:650  |     83 | temp = columns << 2;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bgtz $t4, LABEL_Admit_0023                         ## L:652  |     84 | row += temp;
  addu $t2, $t2, $v0                                 ## L:652  |    *86 | row += temp;
  LABEL_Admit_0024:
  cfc2 $v0, $vcc                                     ## L:654  |     87 | temp = get_vcc();
  lw $a2, %lo(HEADER + 8)                            ## L:656  |     88 | x = load(HEADER, 8);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $t5, $zero, ShapeRefused                       ## L:659  |     89 | if(isUndoing != 0) goto ShapeRefused;
  andi $v0, $v0, 255                                 ## L:658  |    *91 | temp &= 0xFF;
  bne $v0, $zero, Sweep                              ## L:661  |     92 | if(temp != 0) goto Sweep;
  addiu $t5, $zero, 1                                ## L:660  |    *94 | isUndoing = 1;
  or $s1, $zero, $zero                               ## L:663  |     95 | streak = 0;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $s3, $s2, LABEL_Admit_002A                     ## L:666  |     96 | if(material != loaded) {
  addu $s7, $s7, $a2                                 ## L:665  |    *98 | out += x;
  or $t6, $zero, $s7                                 ## L:667  |     99 | u32<$t6> buffer = out;
  addiu $t7, $s3, 16                                 ## L:668  |    100 | u32<$t7> address = material + 16;
  or $s2, $zero, $s3                                 ## L:669  |    101 | loaded = material;
  addu $t7, $t7, $k0                                 ## L:670  |    102 | address += list;
  addiu $s7, $s7, 112                                ## L:671  |    103 | out += 112;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j Read                                             ## L:674  |    104 | goto Read;
  addiu $v0, $zero, 111                              ## L:673  |   *106 | temp = 111;
  LABEL_Admit_002A:
  jr $ra                                             ## L:675  |    107 | }
  nop                                                ## L:675  |   *109 | }
Upright:
  llv $v15, 0, 4, $s6                                ## L:724  |      ^ | corner.xy = load(record, 4).xy;
  llv $v17, 0, 8, $s6                                ## L:725  |      2 | size.xy = load(record, 8).xy;
  vor $v12, $v00, $v02                               ## L:726  |      ^ | bias = look;
  vmudm $v29, $v07, $v03.e0                          ## L:728  |      3 | asm_op("vmudm", VTEMP, sixteenth, k.x);
  vmadm $v18, $v15, $v31.e3                          ## L:729  |     *5 | asm_op("vmadm", near, corner, VSHIFT8.w);
  vmadm $v19, $v17, $v31.e3                          ## L:730  |      6 | asm_op("vmadm", far, size, VSHIFT8.w);
  vrcp $v21.e0, $v17.e0                              ## L:732  |      7 | asm_op("vrcp", reciprocal:ufract.x, size.x);
  vrcph $v20.e0, $v17.e0                             ## L:733  |      8 | asm_op("vrcph", reciprocal:sint.x, size.x);
  vrcp $v21.e1, $v17.e1                              ## L:734  |      9 | asm_op("vrcp", reciprocal:ufract.y, size.y);
  vrcph $v20.e1, $v17.e1                             ## L:735  |     10 | asm_op("vrcph", reciprocal:sint.y, size.y);
  vlt $v08, $v18, $v19                               ## L:736  |     11 | first = min(near, far);
  vge $v09, $v18, $v19                               ## L:737  |     12 | end = max(near, far);
  vmudn $v29, $v21, $v02                             ## L:738  |     13 | asm_op("vmudn", VTEMP, reciprocal:ufract, look);
  vmadh $v11, $v20, $v02                             ## L:739  |     14 | asm_op("vmadh", steep, reciprocal:sint, look);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  jal Admit                                          ## L:744  |      ^ | Admit();
  vmadh $v16, $v00, $v00                             ## L:742  |    *16 | asm_op("vmadh", step, VZERO, VZERO);
  vmudn $v29, $v13, $v31.e6                          ## L:748  |     17 | VTEMP = from * 512;                         temp = LOOK;
  ori $v0, $zero, %lo(LOOK)                          ## L:748  |      ^ | VTEMP = from * 512;                         temp = LOOK;
  vmadn $v29, $v15, $v03.e2                          ## L:749  |     18 | asm_op("vmadn", VTEMP, corner, k.z);        offset.xy = load(temp, 4).xy;
  llv $v18, 0, 4, $v0                                ## L:749  |      ^ | asm_op("vmadn", VTEMP, corner, k.z);        offset.xy = load(temp, 4).xy;
  vmadn $v17, $v06, $v31.e7                          ## L:750  |     19 | asm_op("vmadn", inset, ones, VSHIFT8.W);
  vmulf $v15, $v16, $v31.e1                          ## L:751  |    *21 | asm_op("vmulf", corner, step, VSHIFT8.y);
  sw $a1, 0($s7)                                     ## L:752  |      ^ | store(farWord, out, 0);
  sw $a0, 4($s7)                                     ## L:753  |    *23 | store(nearWord, out, 4);
  vmulf $v29, $v17, $v16                             ## L:754  |      ^ | asm_op("vmulf", VTEMP, inset, step);
  vmadh $v17, $v18, $v06                             ## L:755  |    *25 | asm_op("vmadh", inset, offset, ones);       store(corner.xy, out, 12);
  slv $v15, 0, 12, $s7                               ## L:755  |      ^ | asm_op("vmadh", inset, offset, ones);       store(corner.xy, out, 12);
  addiu $s7, $s7, 16                                 ## L:756  |     26 | out += 16;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j ShapeDone                                        ## L:759  |     27 | goto ShapeDone;
  slv $v17, 0, -8, $s7                               ## L:758  |   **30 | store(inset.xy, out, -8);
Polygon:
  andi $t4, $v1, 1                                   ## L:834  |      ^ | u32<$t4> isTriangle = units & 1;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_002B                 ## L:837  |      2 | if(isTriangle != 0) {
  or $t0, $zero, $zero                               ## L:836  |     *4 | a = 0;
  ori $at, $zero, %lo(COLOR_LANES)                   ## L:838  |      5 | vec16 invert = load(COLOR_LANES);
  lqv $v23, 0, 0, $at                                ## L:838  |      6 | vec16 invert = load(COLOR_LANES);
  luv $v19, 0, 16, $s6                               ## L:839  |      7 | changeA = load_vec_u8(record, 16);
  luv $v20, 0, 32, $s6                               ## L:840  |      8 | changeB = load_vec_u8(record, 32);
  llv $v17, 0, 20, $s6                               ## L:841  |      9 | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  vmudm $v15, $v10, $v31.e6                          ## L:841  |      ^ | sideA.xy = load(record, 20).xy;  origin = tint >> 7;
  llv $v18, 0, 36, $s6                               ## L:842  |     10 | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vand $v23, $v23, $v02.e7                           ## L:842  |      ^ | sideB.xy = load(record, 36).xy;  invert &= look.W;
  vge $v10, $v10, $v19                               ## L:843  |     11 | tint = max(tint, changeA);
  vmudm $v19, $v19, $v31.e6                          ## L:844  |     12 | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  ldv $v15, 8, 8, $s6                                ## L:844  |      ^ | changeA >>= 7;                   origin.XYZW = load(record, 8).xyzw;
  vge $v10, $v10, $v20                               ## L:845  |   **15 | tint = max(tint, changeB);
  vmudm $v20, $v20, $v31.e6                          ## L:846  |     16 | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  ldv $v19, 8, 24, $s6                               ## L:846  |      ^ | changeB >>= 7;                   changeA.XYZW = load(record, 24).xyzw;
  vsub $v17, $v17, $v21.v                            ## L:847  |     17 | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  ldv $v20, 8, 40, $s6                               ## L:847  |      ^ | sideA:sint -= corner;            changeB.XYZW = load(record, 40).xyzw;
  vsub $v18, $v18, $v21.v                            ## L:848  |     18 | sideB:sint -= corner;
  vxor $v15, $v15, $v23.v                            ## L:849  |     19 | origin ^= invert;
  vxor $v19, $v19, $v23.v                            ## L:850  |     20 | changeA ^= invert;               opcode = look.W;
  mfc2 $t8, $v02.e7                                  ## L:850  |      ^ | changeA ^= invert;               opcode = look.W;
  vxor $v20, $v20, $v23.v                            ## L:851  |   **23 | changeB ^= invert;               opcode &= 0x200;
  andi $t8, $t8, 512                                 ## L:851  |      ^ | changeB ^= invert;               opcode &= 0x200;
  vsub $v19, $v19, $v15.v                            ## L:852  |     24 | changeA:sint -= origin;          opcode |= 0x0D00;
  ori $t8, $t8, 3328                                 ## L:852  |      ^ | changeA:sint -= origin;          opcode |= 0x0D00;
  vsub $v20, $v20, $v15.v                            ## L:853  |   **27 | changeB:sint -= origin;          b = 0;
  or $t1, $zero, $zero                               ## L:853  |      ^ | changeB:sint -= origin;          b = 0;
  vmudn $v12, $v06, $v03.e1                          ## L:854  |     28 | bias = ones * k.y;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $zero, $zero, LABEL_Polygon_002C               ## L:856  |      ^ | other = VZERO;
  vor $v22, $v00, $v00                               ## L:856  |    *30 | other = VZERO;
  LABEL_Polygon_002B:
  llv $v18, 0, 20, $s6                               ## L:858  |     31 | sideB.xy = load(record, 20).xy;  changeA = VZERO;
  vor $v19, $v00, $v00                               ## L:858  |      ^ | sideB.xy = load(record, 20).xy;  changeA = VZERO;
  llv $v17, 0, 16, $s6                               ## L:859  |     32 | sideA.xy = load(record, 16).xy;  changeB = VZERO;
  vor $v20, $v00, $v00                               ## L:859  |      ^ | sideA.xy = load(record, 16).xy;  changeB = VZERO;
  lh $t0, 18($s6)                                    ## L:860  |     33 | a:s16 = load(record, 18);        origin = VZERO;
  vor $v15, $v00, $v00                               ## L:860  |      ^ | a:s16 = load(record, 18);        origin = VZERO;
  lh $t1, 22($s6)                                    ## L:861  |     34 | b:s16 = load(record, 22);
  lsv $v19, 8, 24, $s6                               ## L:862  |     35 | changeA.X = load(record, 24).x;  other = sideB;
  vor $v22, $v00, $v18                               ## L:862  |      ^ | changeA.X = load(record, 24).x;  other = sideB;
  lsv $v20, 10, 26, $s6                              ## L:863  |     36 | changeB.Y = load(record, 26).x;
  ldv $v15, 8, 8, $s6                                ## L:864  |     37 | origin.XYZW = load(record, 8).xyzw;
  lsv $v12, 12, 28, $s6                              ## L:865  |     38 | bias.Z = load(record, 28).x;
  addiu $t8, $zero, 2560                             ## L:866  |     39 | opcode = 0x0A00;
  LABEL_Polygon_002C:
  vsub $v08, $v00, $v17.v                            ## L:872  |      ^ | first:sint = VZERO - sideA;                   a = a < ZERO;
  slt $t0, $t0, $zero                                ## L:872  |     40 | first:sint = VZERO - sideA;                   a = a < ZERO;
  vsub $v09, $v00, $v18.v                            ## L:873  |      ^ | end:sint = VZERO - sideB;                     b = b < ZERO;
  slt $t1, $t1, $zero                                ## L:873  |     41 | end:sint = VZERO - sideB;                     b = b < ZERO;
  vadd $v13, $v21, $v17.v                            ## L:874  |      ^ | from:sint = corner + sideA;                   store(corner.xy, scratch, 0);
  slv $v21, 0, 0, $fp                                ## L:874  |     42 | from:sint = corner + sideA;                   store(corner.xy, scratch, 0);
  vadd $v14, $v21, $v18.v                            ## L:875  |      ^ | to:sint = corner + sideB;                     temp = a ^ b;
  xor $v0, $t0, $t1                                  ## L:875  |     43 | to:sint = corner + sideB;                     temp = a ^ b;
  vmudh $v29, $v17, $v18.e1                          ## L:876  |      ^ | asm_op("vmudh", VTEMP, sideA, sideB.y);       temp <<= 7;
  sll $v0, $v0, 7                                    ## L:876  |     44 | asm_op("vmudh", VTEMP, sideA, sideB.y);       temp <<= 7;
  vmadh $v29, $v18, $v08.e1                          ## L:877  |      ^ | asm_op("vmadh", VTEMP, sideB, first.y);       opcode ^= temp;
  xor $t8, $t8, $v0                                  ## L:877  |     45 | asm_op("vmadh", VTEMP, sideB, first.y);       opcode ^= temp;
  vsar $v23, COP2_ACC_HI                             ## L:878  |      ^ | area = get_acc();                             store(from.xy, scratch, 4);
  vsar $v24, COP2_ACC_MD                             ## L:878  |     46 | area = get_acc();                             store(from.xy, scratch, 4);
  slv $v13, 0, 4, $fp                                ## L:878  |      ^ | area = get_acc();                             store(from.xy, scratch, 4);
  vadd $v22, $v22, $v13.v                            ## L:879  |     47 | other:sint += from;                           store(to.xy, scratch, 8);
  slv $v14, 0, 8, $fp                                ## L:879  |      ^ | other:sint += from;                           store(to.xy, scratch, 8);
  vmudh $v29, $v19, $v18.e1                          ## L:880  |     48 | asm_op("vmudh", VTEMP, changeA, sideB.y);     a <<= 2;
  sll $t0, $t0, 2                                    ## L:880  |      ^ | asm_op("vmudh", VTEMP, changeA, sideB.y);     a <<= 2;
  vmadh $v29, $v20, $v08.e1                          ## L:881  |     49 | asm_op("vmadh", VTEMP, changeB, first.y);     b <<= 3;
  sll $t1, $t1, 3                                    ## L:881  |      ^ | asm_op("vmadh", VTEMP, changeB, first.y);     b <<= 3;
  vsar $v25, COP2_ACC_HI                             ## L:882  |     50 | perColumn = get_acc();                        store(other.xy, scratch, 12);
  vsar $v26, COP2_ACC_MD                             ## L:882  |     51 | perColumn = get_acc();                        store(other.xy, scratch, 12);
  slv $v22, 0, 12, $fp                               ## L:882  |      ^ | perColumn = get_acc();                        store(other.xy, scratch, 12);
  vmudh $v29, $v20, $v17.e0                          ## L:883  |     52 | asm_op("vmudh", VTEMP, changeB, sideA.x);
  mfc2 $t2, $v23.e0                                  ## L:884  |      ^ | s32<$t2> divisor = area:sint.x;
  vmadh $v29, $v19, $v09.e0                          ## L:885  |     53 | asm_op("vmadh", VTEMP, changeA, end.x);       temp = area:ufract.x;
  mfc2 $v0, $v24.e0                                  ## L:885  |      ^ | asm_op("vmadh", VTEMP, changeA, end.x);       temp = area:ufract.x;
  vsar $v27, COP2_ACC_HI                             ## L:886  |     54 | perRow = get_acc();                           v0 = scratch | a;
  vsar $v28, COP2_ACC_MD                             ## L:886  |     55 | perRow = get_acc();                           v0 = scratch | a;
  or $a0, $fp, $t0                                   ## L:886  |      ^ | perRow = get_acc();                           v0 = scratch | a;
  vlt $v08, $v21, $v13                               ## L:889  |     56 | first = min(corner, from);                    v0 |= b;
  or $a0, $a0, $t1                                   ## L:889  |      ^ | first = min(corner, from);                    v0 |= b;
  vge $v09, $v21, $v13                               ## L:890  |     57 | end = max(corner, from);                      divisor <<= 16;
  sll $t2, $t2, 16                                   ## L:890  |      ^ | end = max(corner, from);                      divisor <<= 16;
  vlt $v21, $v14, $v22                               ## L:891  |     58 | corner = min(to, other);                      temp &= 0xFFFF;
  andi $v0, $v0, 65535                               ## L:891  |      ^ | corner = min(to, other);                      temp &= 0xFFFF;
  vge $v22, $v14, $v22                               ## L:892  |     59 | other = max(to, other);                       divisor |= temp;
  or $t2, $t2, $v0                                   ## L:892  |      ^ | other = max(to, other);                       divisor |= temp;
  vge $v12, $v12, $v02                               ## L:893  |     60 | bias = max(bias, look);                       v1 = v0 ^ 4;
  xori $a1, $a0, 4                                   ## L:893  |      ^ | bias = max(bias, look);                       v1 = v0 ^ 4;
  vlt $v08, $v08, $v21                               ## L:894  |    *62 | first = min(first, corner);                   v2 = v0 ^ 8;
  xori $a2, $a0, 8                                   ## L:894  |      ^ | first = min(first, corner);                   v2 = v0 ^ 8;
  lui $t3, 0x20                                      ## L:896  |     63 | s32<$t3> scale = 0x200000;
  vge $v09, $v09, $v22                               ## L:897  |      ^ | end = max(end, other);                        temp = 0xFFFF;
  ori $v0, $zero, 0xFFFF                             ## L:897  |     64 | end = max(end, other);                        temp = 0xFFFF;
  vadd $v13, $v06, $v06.v                            ## L:898  |      ^ | from:sint = ones + ones;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bgtz $t2, LABEL_Polygon_002D                       ## L:901  |     65 | if(divisor <= 0) {
  xori $t8, $t8, 128                                 ## L:900  |    *67 | opcode ^= 0x80;
  beq $t2, $zero, ShapeDone                          ## L:903  |     68 | if(divisor == 0) goto ShapeDone;
  xori $t8, $t8, 128                                 ## L:902  |    *70 | opcode ^= 0x80;
  subu $t2, $zero, $t2                               ## L:904  |     71 | divisor = ZERO - divisor;
  subu $t3, $zero, $t3                               ## L:905  |     72 | scale = ZERO - scale;
  LABEL_Polygon_002D:
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  slt $at, $t2, $v0                                  ## L:909  |     73 | if(divisor >= temp) {
  bne $at, $zero, LABEL_Polygon_002F                 ## L:909  |     74 | if(divisor >= temp) {
  vadd $v09, $v09, $v30.e4                           ## L:908  |    *76 | end:sint += 8;
  LABEL_Polygon_0030:
  sra $t2, $t2, 1                                    ## L:911  |     77 | divisor >>= 1;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  slt $at, $t2, $v0                                  ## L:913  |     78 | scale >>= 1;
  beq $at, $zero, LABEL_Polygon_0030                 ## L:913  |     79 | scale >>= 1;
  sra $t3, $t3, 1                                    ## L:913  |    *81 | scale >>= 1;
  LABEL_Polygon_002F:
  vmudm $v29, $v07, $v03.e6                          ## L:916  |     82 | asm_op("vmudm", VTEMP, sixteenth, k.Z);       temp = divisor >> 15;
  sra $v0, $t2, 15                                   ## L:916  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.Z);       temp = divisor >> 15;
  vmadm $v08, $v08, $v31.e3                          ## L:917  |     83 | asm_op("vmadm", first, first, VSHIFT8.w);     divisor += temp;
  addu $t2, $t2, $v0                                 ## L:917  |      ^ | asm_op("vmadm", first, first, VSHIFT8.w);     divisor += temp;
  vmudm $v29, $v07, $v03.e6                          ## L:918  |     84 | asm_op("vmudm", VTEMP, sixteenth, k.Z);       divisor >>= temp;
  srav $t2, $t2, $v0                                 ## L:918  |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.Z);       divisor >>= temp;
  vmadm $v09, $v09, $v31.e3                          ## L:919  |     85 | asm_op("vmadm", end, end, VSHIFT8.w);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_0032                 ## L:922  |      ^ | if(isTriangle != 0) {
  srav $t3, $t3, $v0                                 ## L:921  |    *87 | scale >>= temp;
  LABEL_Polygon_0033:
  lh $t0, 2($a0)                                     ## L:925  |     88 | a:s16 = load(v0, 2);
  lh $t1, 2($a1)                                     ## L:926  |     89 | b:s16 = load(v1, 2);
  lh $v0, 2($a2)                                     ## L:927  |     90 | temp:s16 = load(v2, 2);
  or $a3, $zero, $a0                                 ## L:928  |     91 | v3 = v0;
  or $a0, $zero, $a1                                 ## L:929  |     92 | v0 = v1;
  or $a1, $zero, $a2                                 ## L:930  |     93 | v1 = v2;
  slt $t0, $t0, $t1                                  ## L:931  |     94 | a = a < b;
  slt $v0, $v0, $t1                                  ## L:932  |     95 | temp = temp < b;
  or $v0, $v0, $t0                                   ## L:933  |     96 | temp |= a;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Polygon_0033                 ## L:935  |     97 | v2 = v3;
  or $a2, $zero, $a3                                 ## L:935  |    *99 | v2 = v3;
  LABEL_Polygon_0032:
  lh $t0, 2($a1)                                     ## L:938  |    100 | a:s16 = load(v1, 2);
  lh $t1, 2($a2)                                     ## L:939  |    101 | b:s16 = load(v2, 2);
  llv $v16, 0, 0, $a0                                ## L:940  |    102 | top.xy = load(v0).xy;
  llv $v16, 4, 0, $a0                                ## L:941  |    103 | top.zw = load(v0).xy;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  slt $at, $t1, $t0                                  ## L:944  |    104 | if(b < a) {
  beq $at, $zero, LABEL_Polygon_0035                 ## L:944  |    105 | if(b < a) {
  or $v0, $zero, $a1                                 ## L:943  |   *107 | temp = v1;
  or $a1, $zero, $a2                                 ## L:946  |    108 | v1 = v2;
  or $a2, $zero, $v0                                 ## L:947  |    109 | v2 = temp;
  xori $t8, $t8, 128                                 ## L:948  |    110 | opcode ^= 0x80;
  LABEL_Polygon_0035:
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_0036                 ## L:952  |    111 | if(isTriangle != 0) v3 = v2;
  xori $a3, $a0, 12                                  ## L:951  |   *113 | v3 = v0 ^ 12;
  or $a3, $zero, $a2                                 ## L:952  |    114 | if(isTriangle != 0) v3 = v2;
  LABEL_Polygon_0036:
  llv $v16, 8, 0, $a1                                ## L:957  |    115 | top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v16, 12, 0, $a2                               ## L:957  |    116 | top.XY = load(v1).xy;    top.ZW = load(v2).xy;
  llv $v21, 0, 0, $a2                                ## L:958  |    117 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 4, 0, $a1                                ## L:958  |    118 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 8, 0, $a3                                ## L:958  |    119 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  llv $v21, 12, 0, $a3                               ## L:958  |    120 | bottom.xy = load(v2).xy; bottom.zw = load(v1).xy; bottom.XY = load(v3).xy; bottom.ZW = load(v3).xy;
  sra $v0, $t3, 16                                   ## L:959  |    121 | temp = scale >> 16;
  mtc2 $t2, $v14.e0                                  ## L:960  |   *123 | asm_op("mtc2", divisor, to.x);
  mtc2 $t3, $v24.e0                                  ## L:961  |    124 | asm_op("mtc2", scale, area:ufract.x);
  vsub $v22, $v21, $v16.v                            ## L:962  |      ^ | divisors:sint = bottom - top;
  mtc2 $v0, $v23.e0                                  ## L:963  |  **127 | asm_op("mtc2", temp, area:sint.x);
  vrcp $v18.e0, $v14.e0                              ## L:967  |      ^ | asm_op("vrcp", reciprocal:ufract.x, to.x);       asm_op("vrcph", reciprocal:sint.x, to.x);
  vrcph $v17.e0, $v14.e0                             ## L:967  |    128 | asm_op("vrcp", reciprocal:ufract.x, to.x);       asm_op("vrcph", reciprocal:sint.x, to.x);
  vge $v22, $v22, $v06                               ## L:968  |   *130 | divisors = max(divisors, ones);
  sqv $v21, 0, 32, $fp                               ## L:969  |      ^ | store(bottom, scratch, 32);
  vrcp $v18.e1, $v22.e1                              ## L:970  | ***134 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vrcph $v17.e1, $v22.e1                             ## L:970  |    135 | asm_op("vrcp", reciprocal:ufract.y, divisors.y); asm_op("vrcph", reciprocal:sint.y, divisors.y);
  vmudn $v14, $v22, $v30.e6                          ## L:971  |    136 | to = divisors << 1;
  sll $t2, $t2, 1                                    ## L:972  |      ^ | divisor <<= 1;
  vrcp $v18.e3, $v22.e3                              ## L:973  |    137 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcph $v17.e3, $v22.e3                             ## L:973  |    138 | asm_op("vrcp", reciprocal:ufract.w, divisors.w); asm_op("vrcph", reciprocal:sint.w, divisors.w);
  vrcp $v18.e5, $v22.e5                              ## L:974  |    139 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  vrcph $v17.e5, $v22.e5                             ## L:974  |    140 | asm_op("vrcp", reciprocal:ufract.Y, divisors.Y); asm_op("vrcph", reciprocal:sint.Y, divisors.Y);
  mtc2 $t2, $v14.e0                                  ## L:975  |      ^ | asm_op("mtc2", divisor, to.x);
  vrcp $v18.e7, $v22.e7                              ## L:976  |    141 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vrcph $v17.e7, $v22.e7                             ## L:976  |    142 | asm_op("vrcp", reciprocal:ufract.W, divisors.W); asm_op("vrcph", reciprocal:sint.W, divisors.W);
  vmudl $v20, $v18, $v14.v                           ## L:977  |  **145 | factor = reciprocal * to:ufract;
  vmadm $v19, $v17, $v14.v                           ## L:977  |    146 | factor = reciprocal * to:ufract;
  vmadn $v20, $v00, $v00                             ## L:977  |    147 | factor = reciprocal * to:ufract;
  vsubc $v20, $v00, $v20                             ## L:978  | ***151 | asm_op("vsubc", factor:ufract, VZERO, factor:ufract);
  vsub $v19, $v13, $v19                              ## L:979  |    152 | asm_op("vsub", factor:sint, from, factor:sint);
  vmudl $v29, $v18, $v20.v                           ## L:980  |  **155 | factor = reciprocal * factor;
  vmadm $v29, $v17, $v20.v                           ## L:980  |    156 | factor = reciprocal * factor;
  vmadn $v20, $v18, $v19.v                           ## L:980  |    157 | factor = reciprocal * factor;
  vmadh $v19, $v17, $v19.v                           ## L:980  |    158 | factor = reciprocal * factor;
  vmudl $v29, $v26, $v20.e0                          ## L:983  |  **161 | reciprocal = perColumn * factor.x;
  vmadm $v29, $v25, $v20.e0                          ## L:983  |    162 | reciprocal = perColumn * factor.x;
  vmadn $v18, $v26, $v19.e0                          ## L:983  |    163 | reciprocal = perColumn * factor.x;
  vmadh $v17, $v25, $v19.e0                          ## L:983  |    164 | reciprocal = perColumn * factor.x;
  vmudl $v29, $v28, $v20.e0                          ## L:984  |    165 | perColumn = perRow * factor.x;
  vmadm $v29, $v27, $v20.e0                          ## L:984  |    166 | perColumn = perRow * factor.x;
  vmadn $v26, $v28, $v19.e0                          ## L:984  |    167 | perColumn = perRow * factor.x;
  vmadh $v25, $v27, $v19.e0                          ## L:984  |    168 | perColumn = perRow * factor.x;
  sqv $v19, 0, 48, $fp                               ## L:985  |      ^ | store(factor:sint, scratch, 48);
  vmudl $v29, $v26, $v24.e0                          ## L:986  |  **171 | perRow = perColumn * area.x;
  vmadm $v29, $v25, $v24.e0                          ## L:986  |    172 | perRow = perColumn * area.x;
  vmadn $v28, $v26, $v23.e0                          ## L:986  |    173 | perRow = perColumn * area.x;
  vmadh $v27, $v25, $v23.e0                          ## L:986  |    174 | perRow = perColumn * area.x;
  sqv $v20, 0, 64, $fp                               ## L:987  |      ^ | store(factor:ufract, scratch, 64);
  vmudl $v29, $v18, $v24.e0                          ## L:988  |    175 | perColumn = reciprocal * area.x;
  vmadm $v29, $v17, $v24.e0                          ## L:988  |    176 | perColumn = reciprocal * area.x;
  vmadn $v26, $v18, $v23.e0                          ## L:988  |    177 | perColumn = reciprocal * area.x;
  vmadh $v25, $v17, $v23.e0                          ## L:988  |    178 | perColumn = reciprocal * area.x;
  sqv $v28, 0, 96, $fp                               ## L:989  |      ^ | store(perRow:ufract, scratch, 96);
  vabs $v14, $v27, $v27                              ## L:990  |    179 | asm_op("vabs", to, perRow:sint, perRow:sint);
  vabs $v13, $v25, $v25                              ## L:991  |  **182 | asm_op("vabs", from, perColumn:sint, perColumn:sint);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_0037                 ## L:994  |      ^ | if(isTriangle != 0) {
  sqv $v27, 0, 80, $fp                               ## L:993  |   *184 | store(perRow:sint, scratch, 80);
  vmudh $v29, $v10, $v06                             ## L:996  |    185 | asm_op("vmudh", VTEMP, tint, ones);
  vmadh $v29, $v06, $v31.e7                          ## L:997  |    186 | asm_op("vmadh", VTEMP, ones, VSHIFT8.W);
  vmadh $v29, $v13, $v30.e2                          ## L:998  |    187 | asm_op("vmadh", VTEMP, from, VSHIFT.z);
  vmadh $v10, $v14, $v30.e2                          ## L:999  |    188 | asm_op("vmadh", tint, to, VSHIFT.z);
  LABEL_Polygon_0037:
  vge $v14, $v14, $v14.e5                            ## L:1003 |    189 | to = max(to, to.Y);
  vge $v13, $v13, $v13.e5                            ## L:1004 |    190 | from = max(from, from.Y);                     store(perColumn:ufract, scratch, 128);
  sqv $v26, 0, 128, $fp                              ## L:1004 |      ^ | from = max(from, from.Y);                     store(perColumn:ufract, scratch, 128);
  vmov $v11.e1, $v14.e4                              ## L:1005 |  **193 | asm_op("vmov", steep.y, to.X);
  vmov $v11.e0, $v13.e4                              ## L:1006 |    194 | asm_op("vmov", steep.x, from.X);
  vmudh $v29, $v06, $v30.e1                          ## L:1007 |    195 | asm_op("vmudh", VTEMP, ones, VSHIFT.y);
  vmadh $v11, $v11, $v30.e1                          ## L:1008 |  **198 | asm_op("vmadh", steep, steep, VSHIFT.y);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  jal Admit                                          ## L:1011 |      ^ | Admit();
  sqv $v25, 0, 112, $fp                              ## L:1010 |   *200 | store(perColumn:sint, scratch, 112);
  vmudm $v29, $v07, $v03.e0                          ## L:1024 |    201 | asm_op("vmudm", VTEMP, sixteenth, k.x);     bottom = load(scratch, 32);
  lqv $v25, 0, 32, $fp                               ## L:1024 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);     bottom = load(scratch, 32);
  vmadm $v14, $v16, $v31.e3                          ## L:1025 |    202 | asm_op("vmadm", rows, top, VSHIFT8.w);      anchor:sint.xy = load(record, 4).xy;
  llv $v12, 0, 4, $s6                                ## L:1025 |      ^ | asm_op("vmadm", rows, top, VSHIFT8.w);      anchor:sint.xy = load(record, 4).xy;
  vmadn $v27, $v00, $v00                             ## L:1026 |    203 | asm_op("vmadn", drop, VZERO, VZERO);        start:sint = load(scratch, 48);
  lqv $v21, 0, 48, $fp                               ## L:1026 |      ^ | asm_op("vmadn", drop, VZERO, VZERO);        start:sint = load(scratch, 48);
  vmudm $v29, $v07, $v03.e0                          ## L:1027 |    204 | asm_op("vmudm", VTEMP, sixteenth, k.x);     start:ufract = load(scratch, 64);
  lqv $v22, 0, 64, $fp                               ## L:1027 |      ^ | asm_op("vmudm", VTEMP, sixteenth, k.x);     start:ufract = load(scratch, 64);
  vmadm $v23, $v25, $v31.e3                          ## L:1028 |    205 | asm_op("vmadm", along:sint, bottom, VSHIFT8.w); perColumn:sint = load(scratch, 112);
  lqv $v17, 0, 112, $fp                              ## L:1028 |      ^ | asm_op("vmadm", along:sint, bottom, VSHIFT8.w); perColumn:sint = load(scratch, 112);
  vsub $v26, $v25, $v16.v                            ## L:1029 |    206 | width:sint = bottom - top;                  perColumn:ufract = load(scratch, 128);
  lqv $v18, 0, 128, $fp                              ## L:1029 |      ^ | width:sint = bottom - top;                  perColumn:ufract = load(scratch, 128);
  vsub $v16, $v16, $v30.e4                           ## L:1030 |    207 | top:sint -= 8;                              perRow:sint = load(scratch, 80);
  lqv $v19, 0, 80, $fp                               ## L:1030 |      ^ | top:sint -= 8;                              perRow:sint = load(scratch, 80);
  vsub $v12, $v12, $v30.e4                           ## L:1031 |    208 | anchor:sint -= 8;                           perRow:ufract = load(scratch, 96);
  lqv $v20, 0, 96, $fp                               ## L:1031 |      ^ | anchor:sint -= 8;                           perRow:ufract = load(scratch, 96);
  vsub $v25, $v23, $v14.v                            ## L:1032 |  **211 | bottom:sint = along:sint - rows;            firstRow = rows.y;
  mfc2 $a0, $v14.e1                                  ## L:1032 |      ^ | bottom:sint = along:sint - rows;            firstRow = rows.y;
  vor $v26, $v00, $v26.q0                            ## L:1033 |    212 | width = width.xxzzXXZZ;                     middleRow = along:sint.w;
  mfc2 $a1, $v23.e3                                  ## L:1033 |      ^ | width = width.xxzzXXZZ;                     middleRow = along:sint.w;
  vor $v16, $v00, $v16.q0                            ## L:1034 |  **215 | top = top.xxzzXXZZ;                         endRow = along:sint.y;
  mfc2 $a2, $v23.e1                                  ## L:1034 |      ^ | top = top.xxzzXXZZ;                         endRow = along:sint.y;
  vmudm $v12, $v12, $v31.e3                          ## L:1035 |    216 | asm_op("vmudm", anchor:sint, anchor:sint, VSHIFT8.w); lastRow = along:sint.W;
  mfc2 $a3, $v23.e7                                  ## L:1035 |      ^ | asm_op("vmudm", anchor:sint, anchor:sint, VSHIFT8.w); lastRow = along:sint.W;
  vmadn $v13, $v00, $v00                             ## L:1036 |    217 | asm_op("vmadn", anchor:ufract, VZERO, VZERO);
  vabs $v28, $v26, $v06                              ## L:1037 |    218 | asm_op("vabs", sign, width, ones);
  vabs $v26, $v26, $v26                              ## L:1038 |    219 | width = abs(width);
  vxor $v27, $v27, $v03.e3                           ## L:1039 |    220 | drop ^= k.w;
  vor $v08, $v00, $v14.e7                            ## L:1040 |    221 | x:sint = rows.W;
  vlt $v29, $v06, $v25                               ## L:1042 |    222 | VTEMP = min(ones, bottom);
  vmudn $v26, $v26, $v30.e6                          ## L:1043 |    223 | width <<= 1;
  vsub $v25, $v08, $v14.v                            ## L:1047 |   *225 | bottom:sint = x:sint - rows;
  vmudl $v24, $v22, $v26.v                           ## L:1048 |   *227 | along = start * width:ufract;
  vmadm $v23, $v21, $v26.v                           ## L:1048 |    228 | along = start * width:ufract;
  vmadn $v24, $v00, $v00                             ## L:1048 |    229 | along = start * width:ufract;
  vmudn $v29, $v06, $v30.e5                          ## L:1049 |    230 | asm_op("vmudn", VTEMP, ones, VSHIFT.Y);
  vmadn $v11, $v24, $v28                             ## L:1050 |  **233 | asm_op("vmadn", slope:ufract, along:ufract, sign);
  vmadh $v10, $v23, $v28                             ## L:1051 |    234 | asm_op("vmadh", slope:sint, along:sint, sign);
  vmudm $v29, $v16, $v31.e3                          ## L:1052 |    235 | asm_op("vmudm", VTEMP, top, VSHIFT8.w);
  vmadl $v29, $v11, $v27                             ## L:1053 |   *237 | asm_op("vmadl", VTEMP, slope:ufract, drop);
  vmadm $v08, $v10, $v27                             ## L:1054 |    238 | asm_op("vmadm", x:sint, slope:sint, drop);
  vmadn $v09, $v00, $v00                             ## L:1055 |    239 | asm_op("vmadn", x:ufract, VZERO, VZERO);
  vand $v11, $v11, $v03.e4                           ## L:1056 |    240 | slope:ufract &= k.X;
  vmrg $v10, $v10, $v00                              ## L:1057 |    241 | asm_op("vmrg", slope:sint, slope:sint, VZERO);
  vor $v16, $v00, $v25                               ## L:1059 |    242 | top = bottom;
  vand $v09, $v09, $v03.e4                           ## L:1062 |    243 | x:ufract &= k.X;
  vmrg $v11, $v11, $v00                              ## L:1063 |    244 | asm_op("vmrg", slope:ufract, slope:ufract, VZERO);
  andi $t4, $v1, 1                                   ## L:1065 |      ^ | u32<$t4> isTriangle = units & 1;
  andi $t1, $t8, 512                                 ## L:1066 |    245 | u32<$t1> textureBytes = opcode & 0x200;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  LABEL_Polygon_0038:
  vsubc $v28, $v00, $v13.e1                          ## L:1073 |      ^ | asm_op("vsubc", down:ufract, VZERO, anchor:ufract.y);         store(opcode:u16, out, 0);
  sh $t8, 0($s7)                                     ## L:1073 |    246 | asm_op("vsubc", down:ufract, VZERO, anchor:ufract.y);         store(opcode:u16, out, 0);
  vsub $v27, $v14, $v12.e1                           ## L:1074 |      ^ | asm_op("vsub", down:sint, rows, anchor:sint.y);               temp = endRow << 2;
  sll $v0, $a2, 2                                    ## L:1074 |    247 | asm_op("vsub", down:sint, rows, anchor:sint.y);               temp = endRow << 2;
  vsubc $v26, $v09, $v13.e0                          ## L:1075 |      ^ | asm_op("vsubc", right:ufract, x:ufract, anchor:ufract.x);     store(temp:u16, out, 2);
  sh $v0, 2($s7)                                     ## L:1075 |    248 | asm_op("vsubc", right:ufract, x:ufract, anchor:ufract.x);     store(temp:u16, out, 2);
  vsub $v25, $v08, $v12.e0                           ## L:1076 |      ^ | asm_op("vsub", right:sint, x:sint, anchor:sint.x);            temp = middleRow << 2;
  sll $v0, $a1, 2                                    ## L:1076 |    249 | asm_op("vsub", right:sint, x:sint, anchor:sint.x);            temp = middleRow << 2;
  vmudn $v29, $v20, $v06                             ## L:1077 |      ^ | asm_op("vmudn", VTEMP, perRow:ufract, ones);                  store(temp:u16, out, 4);
  sh $v0, 4($s7)                                     ## L:1077 |    250 | asm_op("vmudn", VTEMP, perRow:ufract, ones);                  store(temp:u16, out, 4);
  vmadh $v29, $v19, $v06                             ## L:1078 |      ^ | asm_op("vmadh", VTEMP, perRow:sint, ones);                    temp = firstRow << 2;
  sll $v0, $a0, 2                                    ## L:1078 |    251 | asm_op("vmadh", VTEMP, perRow:sint, ones);                    temp = firstRow << 2;
  vmadl $v29, $v18, $v11.e1                          ## L:1079 |      ^ | asm_op("vmadl", VTEMP, perColumn:ufract, slope:ufract.y);     store(temp:u16, out, 6);
  sh $v0, 6($s7)                                     ## L:1079 |    252 | asm_op("vmadl", VTEMP, perColumn:ufract, slope:ufract.y);     store(temp:u16, out, 6);
  vmadm $v29, $v17, $v11.e1                          ## L:1080 |      ^ | asm_op("vmadm", VTEMP, perColumn:sint, slope:ufract.y);       store(x:sint.Y, out, 8);
  ssv $v08, 10, 8, $s7                               ## L:1080 |    253 | asm_op("vmadm", VTEMP, perColumn:sint, slope:ufract.y);       store(x:sint.Y, out, 8);
  vmadn $v29, $v18, $v10.e1                          ## L:1081 |      ^ | asm_op("vmadn", VTEMP, perColumn:ufract, slope:sint.y);       store(x:ufract.Y, out, 10);
  ssv $v09, 10, 10, $s7                              ## L:1081 |    254 | asm_op("vmadn", VTEMP, perColumn:ufract, slope:sint.y);       store(x:ufract.Y, out, 10);
  vmadh $v23, $v17, $v10.e1                          ## L:1082 |      ^ | asm_op("vmadh", along:sint, perColumn:sint, slope:sint.y);    store(slope:sint.Y, out, 12);
  ssv $v10, 10, 12, $s7                              ## L:1082 |    255 | asm_op("vmadh", along:sint, perColumn:sint, slope:sint.y);    store(slope:sint.Y, out, 12);
  vmadn $v24, $v00, $v00                             ## L:1083 |      ^ | asm_op("vmadn", along:ufract, VZERO, VZERO);                  store(slope:ufract.Y, out, 14);
  ssv $v11, 10, 14, $s7                              ## L:1083 |    256 | asm_op("vmadn", along:ufract, VZERO, VZERO);                  store(slope:ufract.Y, out, 14);
  vmudm $v29, $v06, $v31.e0                          ## L:1084 |      ^ | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);                      store(x:sint.y, out, 16);
  ssv $v08, 2, 16, $s7                               ## L:1084 |    257 | asm_op("vmudm", VTEMP, ones, VSHIFT8.x);                      store(x:sint.y, out, 16);
  vmadh $v29, $v15, $v06                             ## L:1085 |      ^ | asm_op("vmadh", VTEMP, origin, ones);                         store(x:ufract.y, out, 18);
  ssv $v09, 2, 18, $s7                               ## L:1085 |    258 | asm_op("vmadh", VTEMP, origin, ones);                         store(x:ufract.y, out, 18);
  vmadl $v29, $v18, $v26.e1                          ## L:1086 |      ^ | asm_op("vmadl", VTEMP, perColumn:ufract, right:ufract.y);     store(slope:sint.y, out, 20);
  ssv $v10, 2, 20, $s7                               ## L:1086 |    259 | asm_op("vmadl", VTEMP, perColumn:ufract, right:ufract.y);     store(slope:sint.y, out, 20);
  vmadm $v29, $v17, $v26.e1                          ## L:1087 |      ^ | asm_op("vmadm", VTEMP, perColumn:sint, right:ufract.y);       store(slope:ufract.y, out, 22);
  ssv $v11, 2, 22, $s7                               ## L:1087 |    260 | asm_op("vmadm", VTEMP, perColumn:sint, right:ufract.y);       store(slope:ufract.y, out, 22);
  vmadn $v29, $v18, $v25.e1                          ## L:1088 |      ^ | asm_op("vmadn", VTEMP, perColumn:ufract, right:sint.y);       store(x:sint.w, out, 24);
  ssv $v08, 6, 24, $s7                               ## L:1088 |    261 | asm_op("vmadn", VTEMP, perColumn:ufract, right:sint.y);       store(x:sint.w, out, 24);
  vmadh $v29, $v17, $v25.e1                          ## L:1089 |      ^ | asm_op("vmadh", VTEMP, perColumn:sint, right:sint.y);         store(x:ufract.w, out, 26);
  ssv $v09, 6, 26, $s7                               ## L:1089 |    262 | asm_op("vmadh", VTEMP, perColumn:sint, right:sint.y);         store(x:ufract.w, out, 26);
  vmadl $v29, $v20, $v28.e1                          ## L:1090 |      ^ | asm_op("vmadl", VTEMP, perRow:ufract, down:ufract.y);         store(slope:sint.w, out, 28);
  ssv $v10, 6, 28, $s7                               ## L:1090 |    263 | asm_op("vmadl", VTEMP, perRow:ufract, down:ufract.y);         store(slope:sint.w, out, 28);
  vmadm $v29, $v19, $v28.e1                          ## L:1091 |      ^ | asm_op("vmadm", VTEMP, perRow:sint, down:ufract.y);           store(slope:ufract.w, out, 30);
  ssv $v11, 6, 30, $s7                               ## L:1091 |    264 | asm_op("vmadm", VTEMP, perRow:sint, down:ufract.y);           store(slope:ufract.w, out, 30);
  vmadn $v29, $v20, $v27.e1                          ## L:1092 |      ^ | asm_op("vmadn", VTEMP, perRow:ufract, down:sint.y);           opening = out;
  or $t0, $zero, $s7                                 ## L:1092 |    265 | asm_op("vmadn", VTEMP, perRow:ufract, down:sint.y);           opening = out;
  vmadh $v21, $v19, $v27.e1                          ## L:1093 |      ^ | asm_op("vmadh", start:sint, perRow:sint, down:sint.y);        temp = textureBytes >> 3;
  sra $v0, $t1, 3                                    ## L:1093 |    266 | asm_op("vmadh", start:sint, perRow:sint, down:sint.y);        temp = textureBytes >> 3;
  vmadn $v22, $v00, $v00                             ## L:1094 |      ^ | asm_op("vmadn", start:ufract, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_003A                 ## L:1097 |    267 | if(isTriangle != 0) {
  addiu $s7, $s7, 32                                 ## L:1096 |   *269 | out += 32;
  sdv $v21, 0, 0, $s7                                ## L:774  |    270 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v17, 0, 8, $s7                                ## L:774  |    271 | store(start:sint.xyzw, out, 0);    store(perColumn:sint.xyzw, out, 8);
  sdv $v22, 0, 16, $s7                               ## L:775  |    272 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v18, 0, 24, $s7                               ## L:775  |    273 | store(start:ufract.xyzw, out, 16); store(perColumn:ufract.xyzw, out, 24);
  sdv $v23, 0, 32, $s7                               ## L:776  |    274 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v19, 0, 40, $s7                               ## L:776  |    275 | store(along:sint.xyzw, out, 32);   store(perRow:sint.xyzw, out, 40);
  sdv $v24, 0, 48, $s7                               ## L:777  |    276 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  sdv $v20, 0, 56, $s7                               ## L:777  |    277 | store(along:ufract.xyzw, out, 48); store(perRow:ufract.xyzw, out, 56);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  addiu $s7, $s7, 64                                 ## L:1100 |    278 | out += 64;
  LABEL_Polygon_003A:
  vmudn $v29, $v09, $v06                             ## L:1105 |      ^ | asm_op("vmudn", VTEMP, x:ufract, ones);         store(perColumn:sint.XYZW, out, 8);
  sdv $v17, 8, 8, $s7                                ## L:1105 |    279 | asm_op("vmudn", VTEMP, x:ufract, ones);         store(perColumn:sint.XYZW, out, 8);
  vmadh $v29, $v08, $v06                             ## L:1106 |      ^ | asm_op("vmadh", VTEMP, x:sint, ones);           store(perColumn:ufract.XYZW, out, 24);
  sdv $v18, 8, 24, $s7                               ## L:1106 |    280 | asm_op("vmadh", VTEMP, x:sint, ones);           store(perColumn:ufract.XYZW, out, 24);
  vmadn $v29, $v11, $v16                             ## L:1107 |      ^ | asm_op("vmadn", VTEMP, slope:ufract, top);      store(along:sint.XYZW, out, 32);
  sdv $v23, 8, 32, $s7                               ## L:1107 |    281 | asm_op("vmadn", VTEMP, slope:ufract, top);      store(along:sint.XYZW, out, 32);
  vmadh $v08, $v10, $v16                             ## L:1108 |      ^ | asm_op("vmadh", x:sint, slope:sint, top);       store(perRow:sint.XYZW, out, 40);
  sdv $v19, 8, 40, $s7                               ## L:1108 |    282 | asm_op("vmadh", x:sint, slope:sint, top);       store(perRow:sint.XYZW, out, 40);
  vmadn $v09, $v00, $v00                             ## L:1109 |      ^ | asm_op("vmadn", x:ufract, VZERO, VZERO);        store(along:ufract.XYZW, out, 48);
  sdv $v24, 8, 48, $s7                               ## L:1109 |    283 | asm_op("vmadn", x:ufract, VZERO, VZERO);        store(along:ufract.XYZW, out, 48);
  vmov $v10.e1, $v10.e7                              ## L:1110 |      ^ | asm_op("vmov", slope:sint.y, slope:sint.W);     store(perRow:ufract.XYZW, out, 56);
  sdv $v20, 8, 56, $s7                               ## L:1110 |    284 | asm_op("vmov", slope:sint.y, slope:sint.W);     store(perRow:ufract.XYZW, out, 56);
  vmov $v11.e1, $v11.e7                              ## L:1111 |      ^ | asm_op("vmov", slope:ufract.y, slope:ufract.W); store(start:sint.XYZW, out, 0);
  sdv $v21, 8, 0, $s7                                ## L:1111 |    285 | asm_op("vmov", slope:ufract.y, slope:ufract.W); store(start:sint.XYZW, out, 0);
  vor $v14, $v00, $v14.e7                            ## L:1112 |      ^ | rows = rows.W;                                  store(start:ufract.XYZW, out, 16);
  sdv $v22, 8, 16, $s7                               ## L:1112 |    286 | rows = rows.W;                                  store(start:ufract.XYZW, out, 16);
  vmov $v08.e1, $v08.e7                              ## L:1113 |      ^ | asm_op("vmov", x:sint.y, x:sint.W);             middleRow = endRow;
  or $a1, $zero, $a2                                 ## L:1113 |    287 | asm_op("vmov", x:sint.y, x:sint.W);             middleRow = endRow;
  vmov $v09.e1, $v09.e7                              ## L:1114 |      ^ | asm_op("vmov", x:ufract.y, x:ufract.W);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $t4, $zero, LABEL_Polygon_003B                 ## L:1117 |    288 | if(isTriangle != 0) {
  addu $s7, $s7, $v0                                 ## L:1116 |   *290 | out += temp;
  ssv $v21, 12, 0, $s7                               ## L:782  |    291 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v22, 12, 2, $s7                               ## L:782  |    292 | store(start:sint.Z, out, 0);     store(start:ufract.Z, out, 2);
  ssv $v17, 12, 4, $s7                               ## L:783  |    293 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v18, 12, 6, $s7                               ## L:783  |    294 | store(perColumn:sint.Z, out, 4); store(perColumn:ufract.Z, out, 6);
  ssv $v23, 12, 8, $s7                               ## L:784  |    295 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v24, 12, 10, $s7                              ## L:784  |    296 | store(along:sint.Z, out, 8);     store(along:ufract.Z, out, 10);
  ssv $v19, 12, 12, $s7                              ## L:785  |    297 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ssv $v20, 12, 14, $s7                              ## L:785  |    298 | store(perRow:sint.Z, out, 12);    store(perRow:ufract.Z, out, 14);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  addiu $s7, $s7, 16                                 ## L:1120 |    299 | out += 16;
  LABEL_Polygon_003B:
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $a0, $a1, LABEL_Polygon_003C                   ## L:1125 |    300 | if(firstRow == middleRow) out = opening;
  or $a2, $zero, $a3                                 ## L:1124 |   *302 | endRow = lastRow;
  or $s7, $zero, $t0                                 ## L:1125 |    303 | if(firstRow == middleRow) out = opening;
  LABEL_Polygon_003C:
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $a1, $a3, LABEL_Polygon_0038                   ## L:1127 |    304 | firstRow = middleRow;
  or $a0, $zero, $a1                                 ## L:1127 |   *306 | firstRow = middleRow;
  LABEL_Polygon_0039:
  j ShapeDone                                        ## L:1129 |    307 | goto ShapeDone;
  nop                                                ## L:1129 |   *309 | goto ShapeDone;
Walk:
  NextPass:
  lui $v0, 0x7FFF                                    ## L:1177 |      1 | temp = 0x7FFF7FFF;
  ori $v0, $v0, 0x7FFF                               ## L:1177 |      2 | temp = 0x7FFF7FFF;
  sw $v0, 16($fp)                                    ## L:1178 |      3 | store(temp, scratch, 16);
  sw $zero, 20($fp)                                  ## L:1179 |      4 | store(ZERO, scratch, 20);
  sw $zero, %lo(ANY_WAITING)($zero)                  ## L:1180 |      5 | store(ZERO, ANY_WAITING);
  lw $t7, %lo(HEADER + 0)                            ## L:1181 |      6 | address = load(HEADER, 0);
  addiu $sp, $zero, 368                              ## L:1182 |      7 | crowding = 368;
  NextChunk:
  beq $t7, $zero, PassDone                           ## L:1186 |     *9 | if(address == 0) goto PassDone;
  ori $t6, $zero, %lo(CHUNK)                         ## L:1185 |    *11 | buffer = CHUNK;
  addu $t7, $t7, $k0                                 ## L:1187 |     12 | address += list;
  sw $t7, %lo(CHUNK_AT)($zero)                       ## L:1188 |     13 | store(address, CHUNK_AT);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  jal Read                                           ## L:1191 |     14 | Read(buffer, address); ## Args: $t6, $t7
  addiu $v0, $zero, 511                              ## L:1190 |    *16 | temp = 511;
  lw $s5, %lo(CHUNK + 4)                             ## L:1192 |     17 | pending = load(CHUNK, 4);
  lw $s3, %lo(CHUNK + 8)                             ## L:1193 |     18 | material = load(CHUNK, 8);
  addiu $s6, $t6, 16                                 ## L:1194 |     19 | record = buffer + 16;
  addiu $s4, $zero, 1                                ## L:1195 |     20 | bit = 1;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $s5, $zero, NextChunk                          ## L:1198 |     21 | if(pending == 0) goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1197 |    *23 | address = load(CHUNK, 0);
  ori $t6, $zero, %lo(LOOK)                          ## L:1200 |     24 | buffer = LOOK;
  addiu $v0, $zero, 15                               ## L:1201 |     25 | temp = 15;
  jal Read                                           ## L:1202 |     26 | Read(buffer, address); ## Args: $t6, $t7
  addu $t7, $s3, $k0                                 ## L:1199 |    *28 | address = material + list;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j TryShape                                         ## L:1205 |     29 | goto TryShape;
  lqv $v02, 0, 0, $t6                                ## L:1204 |    *31 | look = load(buffer);
  ShapeRefused:
  llv $v15, 0, 16, $fp                               ## L:1210 |     32 | least.xy = load(scratch, 16).xy;
  llv $v16, 0, 20, $fp                               ## L:1211 |  ***36 | most.xy = load(scratch, 20).xy;
  vlt $v15, $v15, $v13                               ## L:1212 |      ^ | least = min(least, from);
  vge $v16, $v16, $v14                               ## L:1213 |  ***40 | most = max(most, to);
  addiu $s1, $s1, 1                                  ## L:1214 |      ^ | streak += 1;
  slt $v0, $zero, $sp                                ## L:1215 |     41 | temp = ZERO < crowding;
  slv $v15, 0, 16, $fp                               ## L:1216 |     42 | store(least.xy, scratch, 16);
  slv $v16, 0, 20, $fp                               ## L:1217 |    *44 | store(most.xy, scratch, 20);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  addiu $at, $zero, 24                               ## L:1221 |     45 | if(streak != 24) goto PassOver;
  bne $s1, $at, PassOver                             ## L:1221 |     46 | if(streak != 24) goto PassOver;
  subu $sp, $sp, $v0                                 ## L:1220 |    *48 | crowding -= temp;
  j NewRound                                         ## L:1223 |     49 | goto NewRound;
  ori $ra, $zero, %lo(TryShape)                      ## L:1222 |    *51 | RA = TryShape;
  ShapeDone:
  sllv $v0, $s4, $v1                                 ## L:1226 |     52 | temp = bit << units;
  addu $s5, $s5, $s4                                 ## L:1227 |     53 | pending += bit;
  subu $s5, $s5, $v0                                 ## L:1228 |     54 | pending -= temp;
  PassOver:
  sllv $s4, $s4, $v1                                 ## L:1231 |     55 | bit <<= units;
  sll $v0, $v1, 4                                    ## L:1232 |     56 | temp = units << 4;
  addu $s6, $s6, $v0                                 ## L:1233 |     57 | record += temp;
  TryShape:
  lhu $v1, 14($s6)                                   ## L:1236 |     58 | units:u16 = load(record, 14);
  ori $t6, $zero, %lo(LAST_SHAPE)                    ## L:1237 |     59 | buffer = LAST_SHAPE;
  and $v0, $s5, $s4                                  ## L:1238 |     60 | temp = pending & bit;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $v0, $zero, NotPending                         ## L:1241 |     61 | if(temp == 0) goto NotPending;
  subu $t0, $s7, $t6                                 ## L:1240 |    *63 | s32<$t0> excess = out - buffer;
  bgtz $t0, Flush                                    ## L:1242 |     64 | if(excess > 0) Flush();
  ori $ra, $zero, LABEL_Walk_0041                    ## L:1254 |    *66 | if(bit < pending) goto PassOver;
  LABEL_Walk_0041:
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  addiu $v0, $v1, 65535                              ## L:1244 |     67 | temp = units - 1;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  beq $v0, $zero, Upright                            ## L:1248 |     68 | if(temp == 0) goto Upright;
  luv $v10, 0, 0, $s6                                ## L:1247 |    *70 | tint = load_vec_u8(record);
  j Polygon                                          ## L:1251 |     71 | goto Polygon;
  llv $v21, 0, 4, $s6                                ## L:1250 |    *73 | corner.xy = load(record, 4).xy;
  NotPending:
  sltu $at, $s4, $s5                                 ## L:1254 |     74 | if(bit < pending) goto PassOver;
  bne $at, $zero, PassOver                           ## L:1254 |     75 | if(bit < pending) goto PassOver;
  nop                                                ## L:1254 |    *77 | if(bit < pending) goto PassOver;
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1255 |     78 | temp = load(ANY_WAITING);
  lw $t7, %lo(CHUNK_AT + 0)                          ## L:1256 |     79 | address = load(CHUNK_AT);
  sw $s5, %lo(4 + CHUNK)($zero)                      ## L:1257 |   **82 | store(pending, CHUNK, 4);
  or $v0, $v0, $s5                                   ## L:1258 |     83 | temp |= pending;
  sw $v0, %lo(ANY_WAITING)($zero)                    ## L:1259 |     84 | store(temp, ANY_WAITING);
  ori $t6, $zero, %lo(CHUNK)                         ## L:1260 |     85 | buffer = CHUNK;
  addiu $v0, $zero, 7                                ## L:1261 |     86 | temp = 7;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:112  |     87 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:113  |     88 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:114  |   **91 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j NextChunk                                        ## L:1265 |     92 | goto NextChunk;
  lw $t7, %lo(CHUNK + 0)                             ## L:1264 |    *94 | address = load(CHUNK, 0);
  PassDone:
  lw $v0, %lo(ANY_WAITING + 0)                       ## L:1268 |     95 | temp = load(ANY_WAITING);
  bne $v0, $zero, NewRound                           ## L:1270 |   **98 | if(temp != 0) goto NewRound;
  ori $ra, $zero, %lo(NextPass)                      ## L:1269 |   *100 | RA = NextPass;
  jal Drain                                          ## L:1271 |    101 | Drain();
  nop                                                ## L:1271 |   *103 | Drain();
  lw $t7, %lo(RING + 0)                              ## L:1272 |    104 | address = load(RING);
  ori $t6, $zero, %lo(REPORT)                        ## L:1273 |    105 | buffer = REPORT;
  addiu $t7, $t7, 4096                               ## L:1274 |   *107 | address += 4096;
  addiu $v0, $zero, 7                                ## L:1275 |    108 | temp = 7;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:112  |    109 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:113  |    110 | set_dma_addr_rdram(address);
  mtc0 $v0, COP0_DMA_WRITE                           ## L:114  |  **113 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  j RSPQ_Loop                                        ## L:1278 |    114 | exit;
  nop                                                ## L:1278 |   *116 | exit;
GlowSprites:
  vmudn $v29, $v00, $v00.v                           ## L:134  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:135  |      2 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  or $k0, $zero, $a0                                 ## L:1312 |      ^ | list = listAddress;
  sw $zero, %lo(0 + REPORT)($zero)                   ## L:1314 |      3 | store(ZERO, REPORT, 0);
  sw $zero, %lo(4 + REPORT)($zero)                   ## L:1315 |      4 | store(ZERO, REPORT, 4);
  ori $t6, $zero, %lo(HEADER)                        ## L:1317 |      5 | u32<$t6> buffer = HEADER;
  or $t7, $zero, $k0                                 ## L:1318 |      6 | u32<$t7> address = list;
  addiu $v0, $zero, 31                               ## L:1319 |      7 | temp = 31;
  jal Read                                           ## L:1320 |      8 | Read(buffer, address); ## Args: $t6, $t7
  sw $a1, %lo(RING)($zero)                           ## L:1313 |    *10 | store(ring, RING);
  LABEL_GlowSprites_0045:
  mfc0 $v0, COP0_SP_STATUS # inline-ASM              ## L:184  |      0 | asm("mfc0 %0, COP0_SP_STATUS", temp);
  andi $v0, $v0, 256                                 ## L:185  |     11 | temp &= 0x100;
  bne $v0, $zero, LABEL_GlowSprites_0045             ## L:185  |     12 | temp &= 0x100;
  nop                                                ## L:185  |    *14 | temp &= 0x100;
  LABEL_GlowSprites_0046:
  mfc0 $v0, COP0_DP_END                              ## L:1324 |     15 | temp = get_rdp_end();
  sw $v0, %lo(SYNC_END)($zero)                       ## L:1325 |   **18 | store(temp, SYNC_END);
  ori $at, $zero, %lo(HEADER)                        ## L:1327 |     19 | layer = load(HEADER, 16);
  lqv $v01, 0, 16, $at                               ## L:1327 |     20 | layer = load(HEADER, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:1328 |     21 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:1328 |     22 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANE_NUMBERS)                  ## L:1329 |     23 | ramp = load(LANE_NUMBERS);
  lqv $v05, 0, 0, $at                                ## L:1329 |     24 | ramp = load(LANE_NUMBERS);
  vor $v06, $v00, $v30.e7                            ## L:1330 |      ^ | ones = VZERO | VSHIFT.W;
  vor $v07, $v00, $v31.e3                            ## L:1331 |     25 | sixteenth = VZERO | VSHIFT8.w;
  ori $fp, $zero, %lo(SCRATCH)                       ## L:1332 |      ^ | scratch = SCRATCH;
  ori $s7, $zero, %lo(COMMANDS)                      ## L:1333 |     26 | out = COMMANDS;
  or $k1, $zero, $zero                               ## L:1334 |     27 | slot = 0;
  or $s2, $zero, $zero                               ## L:1335 |     28 | loaded = 0;
  or $s1, $zero, $zero                               ## L:1336 |     29 | streak = 0;
  lhu $s0, %lo(HEADER + 22)                          ## L:1337 |     30 | columns:u16 = load(HEADER, 22);
  lhu $t8, %lo(HEADER + 20)                          ## L:1339 |     31 | u16 shift = load(HEADER, 20);
  addiu $v0, $zero, 1                                ## L:1340 |     32 | temp = 1;
  sllv $t9, $v0, $t8                                 ## L:1341 |    *34 | cell = temp << shift;
  ori $at, $zero, %lo(CELL_MULTIPLES)                ## L:1342 |     35 | grid = load(CELL_MULTIPLES);
  lqv $v04, 0, 0, $at                                ## L:1342 |     36 | grid = load(CELL_MULTIPLES);
  mtc2 $t9, $v02.e0                                  ## L:1343 |     37 | look.x = cell;
  vmudn $v04, $v04, $v02.e0                          ## L:1344 |  ***41 | grid *= look.x;
  vmudn $v05, $v05, $v02.e0                          ## L:1345 |     42 | ramp *= look.x;
  mtc2 $v0, $v04.e0                                  ## L:1346 |      ^ | grid.x = temp;
  mtc2 $s0, $v04.e1                                  ## L:1347 |     43 | grid.y = columns;
  lui $v0, 0x01                                      ## L:1348 |     44 | temp = 0x10000;
  srav $v0, $v0, $t8                                 ## L:1349 |     45 | temp >>= shift;
  mtc2 $v0, $v04.e2                                  ## L:1350 |     46 | grid.z = temp;
  vmudn $v28, $v06, $v01.e4                          ## L:1353 |      ^ | vec16 base = ones * layer.X;
  vmudn $v27, $v28, $v31.e7                          ## L:1354 |  ***50 | vec16 high = base << 8;
  vor $v28, $v28, $v27.v                             ## L:1355 |  ***54 | base |= high;
  ori $t8, $zero, %lo(GRID)                          ## L:1356 |      ^ | u32 at = GRID;
  addiu $t7, $t8, 1440                               ## L:1357 |     55 | u32 end = at + 1440;
  LABEL_GlowSprites_0047:
  addiu $t8, $t8, 16                                 ## L:1359 |     56 | at += 16;
  ## fence # inline-ASM                              ## L:74   |      0 | asm("## fence");
  bne $t8, $t7, LABEL_GlowSprites_0047               ## L:1361 |     57 | store(base, at, -16);
  sqv $v28, 0, -16, $t8                              ## L:1361 |    *59 | store(base, at, -16);
  LABEL_GlowSprites_0048:
  j Walk                                             ## L:1364 |     60 | goto Walk;
  nop                                                ## L:1364 |    *62 | goto Walk;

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