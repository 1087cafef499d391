## rspasm stamp: source=1e07cec1 assembly=72e870e2
## Auto-generated file, transpiled with RSPL
#define PORTABLE 1
#define WORK_BYTES 3360
#define LIGHT_HAS_LOW_BIT 1
#define BLOCKS_AT 32
#define PIECE_ROWS 27
#define RESULTS_AT 64
#define INPUTS_AT 928
#define ROW_SLOT_BYTES 1296
#define LINE_AT 2608
#define LINE_APART 352
#define OVER_SCENE_TO_SIGN 7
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
    RSPQ_DefineCommand GlowHalo, 24
    RSPQ_DefineCommand GlowCompose, 24
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    MASKS: .half 65534, 33824, 63420, 65504, 31, 0, 0, 0
    .align 4
    TAPS: .half 1, 6, 10, 13, 14, 11, 7, 2
    .align 4
    ROW_IN_BLOCK: .half 0, 1, 2, 3, 0, 1, 2, 3
    .align 4
    STEPS: .half 49152, 16384, 43520, 22016, 32768, 32768, 0, 0
    .align 4
    ZEROS: .half 0, 0, 0, 0

.bss
  TEMP_STATE_MEM_START:
    .align 4
    WORK: .ds.b 3360
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

GlowHalo:
  lw $t9, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  lw $s0, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $t0, $zero, %lo(WORK)                          ## L:490  |      3 | u32<$t0> blocks = WORK;
  or $t1, $zero, $a1                                 ## L:491  |      4 | u32<$t1> haloRow = halo;
  srl $t3, $a3, 16                                   ## L:493  |      5 | u32<$t3> rowBytes = size >> 16;
  ori $at, $zero, %lo(TAPS)                          ## L:494  |      6 | vec16<$v22> taps = load(TAPS);
  lqv $v22, 0, 0, $at                                ## L:494  |      7 | vec16<$v22> taps = load(TAPS);
  addiu $t0, $t0, 32                                 ## L:495  |      8 | blocks += 32;
  sll $t2, $t3, 1                                    ## L:30   |      9 | stride = width << 1;
  addiu $t2, $t2, 71                                 ## L:31   |     10 | stride += 71;
  andi $t2, $t2, 65472                               ## L:32   |     11 | stride &= 0xFFC0;
  sll $t3, $t3, 2                                    ## L:497  |     12 | rowBytes <<= 2;
  vmudn $v29, $v00, $v00.v                           ## L:111  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:112  |     13 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  or $s7, $zero, $t2                                 ## L:502  |      ^ | u32 shape = haloStride;
  LABEL_GlowHalo_0001:
  addiu $s7, $s7, 65520                              ## L:504  |     14 | shape -= 16;
  addu $v0, $t0, $s7                                 ## L:505  |     15 | temp = blocks + shape;
  bne $s7, $zero, LABEL_GlowHalo_0001                ## L:506  |     16 | store(VZERO, temp);
  sqv $v00, 0, 0, $v0                                ## L:506  |    *18 | store(VZERO, temp);
  LABEL_GlowHalo_0002:
  addiu $s7, $t2, 65535                              ## L:508  |     19 | shape = haloStride - 1;
  addiu $s6, $zero, 4                                ## L:509  |     20 | u32 rows = 4;
  LABEL_GlowHalo_0005:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0005                ## L:65   |     21 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |    *23 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0006:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:89   |     24 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |     25 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_WRITE                           ## L:91   |   **28 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addiu $s6, $s6, 65535                              ## L:512  |     29 | rows -= 1;
  bne $s6, $zero, LABEL_GlowHalo_0005                ## L:513  |     30 | haloRow += haloStride;
  addu $t1, $t1, $t2                                 ## L:513  |    *32 | haloRow += haloStride;
  LABEL_GlowHalo_0004:
  or $t4, $zero, $t3                                 ## L:518  |     33 | u32<$t4> column = rowBytes;
  or $t5, $zero, $zero                               ## L:519  |     34 | u32<$t5> fetched = 0;
  andi $t8, $a3, 65535                               ## L:522  |     35 | s32<$t8> rowsToFetch = size & 0xFFFF;
  or $v1, $zero, $t8                                 ## L:523  |     36 | s32<$v1> rowsLeft = rowsToFetch;
  srl $k0, $t3, 1                                    ## L:524  |     37 | u32<$k0> here = rowBytes >> 1;
  addiu $fp, $t0, 65504                              ## L:526  |     38 | u32<$fp> swapAt = blocks - 32;
  srl $sp, $a2, 16                                   ## L:527  |     39 | u32<$sp> stride = strideThreshold >> 16;
  vxor $v27, $v00, $v00.e0                           ## L:534  |      ^ | vec32<$v27> total = 0;
  vxor $v28, $v00, $v00                              ## L:534  |     40 | vec32<$v27> total = 0;
  addiu $k0, $k0, 80                                 ## L:537  |      ^ | here += 80;
  andi $k0, $k0, 65520                               ## L:538  |     41 | here &= 0xFFF0;
  addiu $t6, $zero, 3328                             ## L:539  |     42 | segmentBytes = 3360 - 32;
  subu $t6, $t6, $k0                                 ## L:540  |     43 | segmentBytes -= here;
  srl $t6, $t6, 3                                    ## L:541  |     44 | segmentBytes >>= 3;
  andi $t6, $t6, 65504                               ## L:542  |     45 | segmentBytes &= 0xFFE0;
  addu $k0, $k0, $t0                                 ## L:543  |     46 | here += blocks;
  sll $k1, $t6, 2                                    ## L:544  |     47 | there = segmentBytes << 2;
  addu $k1, $k1, $k0                                 ## L:545  |     48 | there += here;
  mtc2 $a2, $v23.e0                                  ## L:548  |     49 | threshold.x = strideThreshold;
  andi $v0, $a2, 65535                               ## L:549  |     50 | temp = strideThreshold & 0xFFFF;
  sra $v0, $v0, 1                                    ## L:550  |     51 | temp >>= 1;
  mtc2 $v0, $v23.e1                                  ## L:551  |     52 | threshold.y = temp;
  mtc2 $s0, $v23.e2                                  ## L:552  |     53 | threshold.z = ceilingStrength;
  sra $v0, $s0, 16                                   ## L:553  |     54 | temp = ceilingStrength >> 16;
  mtc2 $v0, $v23.e3                                  ## L:554  |    *56 | threshold.w = temp;
  LABEL_GlowHalo_0007:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |     57 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0007                ## L:51   |   **60 | asm("## fence");
  nop                                                ## L:51   |    *62 | asm("## fence");
  BlockRow:
  or $s2, $zero, $t3                                 ## L:560  |     63 | bytesLeft = rowBytes;
  ori $at, $zero, %lo(ROW_IN_BLOCK)                  ## L:562  |     64 | ceilings = load(ROW_IN_BLOCK);
  lqv $v24, 0, 0, $at                                ## L:562  |     65 | ceilings = load(ROW_IN_BLOCK);
  or $v0, $zero, $v1                                 ## L:563  |     66 | temp = rowsLeft;
  slti $at, $v0, 5                                   ## L:564  |     67 | if(temp > 4) temp = 4;
  bne $at, $zero, LABEL_GlowHalo_0009                ## L:564  |     68 | if(temp > 4) temp = 4;
  addiu $s1, $t0, 16                                 ## L:559  |    *70 | to = blocks + 16;
  addiu $v0, $zero, 4                                ## L:564  |     71 | if(temp > 4) temp = 4;
  LABEL_GlowHalo_0009:
  mtc2 $v0, $v25.e0                                  ## L:565  |     72 | sumA.x = temp;
  vge $v29, $v24, $v25.e0                            ## L:566  |  ***76 | ceilings = ceilings >= sumA.x ? VZERO : threshold.w;
  vmrg $v24, $v00, $v23.e3                           ## L:566  |     77 | ceilings = ceilings >= sumA.x ? VZERO : threshold.w;
  Segment:
  or $s3, $zero, $k1                                 ## L:570  |      ^ | u32<$s3> from = there;
  vxor $v21, $v00, $v00.e0                           ## L:572  |     78 | vec16<$v21> metered = 0;
  or $k1, $zero, $k0                                 ## L:573  |      ^ | there = here;
  or $k0, $zero, $s3                                 ## L:574  |     79 | here = from;
  bne $t4, $t3, LABEL_GlowHalo_000A                  ## L:575  |     80 | if(column == rowBytes) {
  or $s4, $zero, $t5                                 ## L:571  |    *82 | u32<$s4> bytes = fetched;
  blez $t8, Fetched                                  ## L:576  |     83 | if(rowsToFetch <= 0) goto Fetched;
  nop                                                ## L:576  |    *85 | if(rowsToFetch <= 0) goto Fetched;
  beq $s4, $zero, LABEL_GlowHalo_000C                ## L:578  |     86 | if(bytes != 0) source += temp;
  sll $v0, $sp, 2                                    ## L:577  |    *88 | temp = stride << 2;
  addu $a0, $a0, $v0                                 ## L:578  |     89 | if(bytes != 0) source += temp;
  LABEL_GlowHalo_000C:
  or $v0, $zero, $t8                                 ## L:580  |     90 | temp = rowsToFetch;
  slti $at, $v0, 5                                   ## L:581  |     91 | if(temp > 4) temp = 4;
  bne $at, $zero, LABEL_GlowHalo_000D                ## L:581  |     92 | if(temp > 4) temp = 4;
  or $t4, $zero, $zero                               ## L:579  |    *94 | column = 0;
  addiu $v0, $zero, 4                                ## L:581  |     95 | if(temp > 4) temp = 4;
  LABEL_GlowHalo_000D:
  addiu $t8, $t8, 65532                              ## L:582  |     96 | rowsToFetch -= 4;
  sll $t7, $sp, 8                                    ## L:72   |     97 | shape = skip << 8;
  addu $t7, $t7, $v0                                 ## L:73   |     98 | shape += rows;
  sll $t7, $t7, 12                                   ## L:74   |     99 | shape <<= 12;
  addiu $t7, $t7, 61439                              ## L:75   |    100 | shape -= 0x1001;
  LABEL_GlowHalo_000A:
  subu $t5, $t3, $t4                                 ## L:471  |    101 | fetched = rowBytes - column;
  addu $v0, $a0, $t4                                 ## L:473  |    102 | temp = source + column;
  sltu $at, $t6, $t5                                 ## L:474  |    103 | if(fetched > segmentBytes) fetched = segmentBytes;
  beq $at, $zero, LABEL_GlowHalo_000E                ## L:474  |    104 | if(fetched > segmentBytes) fetched = segmentBytes;
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:472  |   *106 | set_dma_addr_rsp(there);
  or $t5, $zero, $t6                                 ## L:474  |    107 | if(fetched > segmentBytes) fetched = segmentBytes;
  LABEL_GlowHalo_000E:
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:475  |    108 | set_dma_addr_rdram(temp);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  andi $v0, $t5, 65504                               ## L:477  |    109 | temp = fetched & 0xFFE0;
  beq $v0, $zero, LABEL_GlowHalo_000F                ## L:478  |    110 | if(temp != 0) fetched = temp;
  nop                                                ## L:478  |   *112 | if(temp != 0) fetched = temp;
  or $t5, $zero, $v0                                 ## L:478  |    113 | if(temp != 0) fetched = temp;
  LABEL_GlowHalo_000F:
  sll $v0, $t5, 20                                   ## L:479  |    114 | temp = fetched << 20;
  subu $v0, $t7, $v0                                 ## L:480  |    115 | temp = rowsShape - temp;
  addu $v0, $v0, $t5                                 ## L:481  |    116 | temp += fetched;
  mtc0 $v0, COP0_DMA_READ                            ## L:482  |    117 | set_dma_read(temp);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addu $t4, $t4, $t5                                 ## L:484  |    118 | column += fetched;
  Fetched:
  andi $v0, $s4, 65504                               ## L:587  |    119 | temp = bytes & 0xFFE0;
  bne $v0, $zero, LABEL_GlowHalo_0010                ## L:588  |    120 | if(temp == 0) {
  nop                                                ## L:588  |   *122 | if(temp == 0) {
  beq $s4, $zero, LABEL_GlowHalo_0014                ## L:590  |    123 | if(bytes == 0) goto AwaitSegment;
  nop                                                ## L:590  |   *125 | if(bytes == 0) goto AwaitSegment;
  ori $at, $zero, %lo(ZEROS)                         ## L:591  |    126 | ceilings.XYZW = load(ZEROS).xyzw;
  ldv $v24, 8, 0, $at                                ## L:591  |    127 | ceilings.XYZW = load(ZEROS).xyzw;
  LABEL_GlowHalo_0010:
  subu $s2, $s2, $s4                                 ## L:593  |    128 | bytesLeft -= bytes;
  addu $s5, $s3, $s4                                 ## L:240  |    129 | u32<$s5> row1 = row0 + bytes;
  addu $s6, $s5, $s4                                 ## L:241  |    130 | u32<$s6> row2 = row1 + bytes;
  addu $s7, $s6, $s4                                 ## L:242  |    131 | u32<$s7> row3 = row2 + bytes;
  luv $v20, 0, 0, $s3                                ## L:243  |    132 | a0 = load_vec_u8(row0, 0); a1 = load_vec_u8(row0, 8);
  luv $v19, 0, 8, $s3                                ## L:243  |    133 | a0 = load_vec_u8(row0, 0); a1 = load_vec_u8(row0, 8);
  luv $v18, 0, 0, $s5                                ## L:244  |    134 | a2 = load_vec_u8(row1, 0); a3 = load_vec_u8(row1, 8);
  luv $v17, 0, 8, $s5                                ## L:244  |    135 | a2 = load_vec_u8(row1, 0); a3 = load_vec_u8(row1, 8);
  luv $v16, 0, 0, $s6                                ## L:245  |    136 | a4 = load_vec_u8(row2, 0); a5 = load_vec_u8(row2, 8);
  luv $v15, 0, 8, $s6                                ## L:245  |    137 | a4 = load_vec_u8(row2, 0); a5 = load_vec_u8(row2, 8);
  luv $v14, 0, 0, $s7                                ## L:246  |    138 | a6 = load_vec_u8(row3, 0); a7 = load_vec_u8(row3, 8);
  luv $v13, 0, 8, $s7                                ## L:246  |    139 | a6 = load_vec_u8(row3, 0); a7 = load_vec_u8(row3, 8);
  or $v0, $zero, $s4                                 ## L:247  |    140 | temp = bytes;
  .align 3 # inline-ASM                              ## L:248  |      0 | asm(".align 3");
  LABEL_GlowHalo_0012:
  vlt $v20, $v20, $v24.e0                            ## L:250  |      ^ | a0 = min(a0, ceilings.x);                      asm_op("sdv", sumA, 8, 0, swapAt);
  sdv $v25, 8, 0, $fp                                ## L:250  |   *142 | a0 = min(a0, ceilings.x);                      asm_op("sdv", sumA, 8, 0, swapAt);
  vlt $v19, $v19, $v24.e0                            ## L:251  |      ^ | a1 = min(a1, ceilings.x);                      b0 = load_vec_u8(row0, 16);
  luv $v12, 0, 16, $s3                               ## L:251  |    143 | a1 = min(a1, ceilings.x);                      b0 = load_vec_u8(row0, 16);
  vlt $v18, $v18, $v24.e1                            ## L:252  |      ^ | a2 = min(a2, ceilings.y);                      asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v26, 0, 8, $fp                                ## L:252  |    144 | a2 = min(a2, ceilings.y);                      asm_op("sdv", sumB, 0, 8, swapAt);
  vlt $v17, $v17, $v24.e1                            ## L:253  |      ^ | a3 = min(a3, ceilings.y);                      b1 = load_vec_u8(row0, 24);
  luv $v11, 0, 24, $s3                               ## L:253  |    145 | a3 = min(a3, ceilings.y);                      b1 = load_vec_u8(row0, 24);
  vlt $v16, $v16, $v24.e2                            ## L:254  |      ^ | a4 = min(a4, ceilings.z);                      b2 = load_vec_u8(row1, 16);
  luv $v10, 0, 16, $s5                               ## L:254  |    146 | a4 = min(a4, ceilings.z);                      b2 = load_vec_u8(row1, 16);
  vlt $v15, $v15, $v24.e2                            ## L:255  |      ^ | a5 = min(a5, ceilings.z);                      b3 = load_vec_u8(row1, 24);
  luv $v09, 0, 24, $s5                               ## L:255  |    147 | a5 = min(a5, ceilings.z);                      b3 = load_vec_u8(row1, 24);
  vlt $v14, $v14, $v24.e3                            ## L:256  |      ^ | a6 = min(a6, ceilings.w);                      b4 = load_vec_u8(row2, 16);
  luv $v08, 0, 16, $s6                               ## L:256  |    148 | a6 = min(a6, ceilings.w);                      b4 = load_vec_u8(row2, 16);
  vlt $v13, $v13, $v24.e3                            ## L:257  |      ^ | a7 = min(a7, ceilings.w);                      b5 = load_vec_u8(row2, 24);
  luv $v07, 0, 24, $s6                               ## L:257  |    149 | a7 = min(a7, ceilings.w);                      b5 = load_vec_u8(row2, 24);
  vlt $v12, $v12, $v24.e4                            ## L:258  |      ^ | b0 = min(b0, ceilings.X);                      b6 = load_vec_u8(row3, 16);
  luv $v06, 0, 16, $s7                               ## L:258  |    150 | b0 = min(b0, ceilings.X);                      b6 = load_vec_u8(row3, 16);
  vlt $v11, $v11, $v24.e4                            ## L:259  |      ^ | b1 = min(b1, ceilings.X);                      b7 = load_vec_u8(row3, 24);
  luv $v05, 0, 24, $s7                               ## L:259  |    151 | b1 = min(b1, ceilings.X);                      b7 = load_vec_u8(row3, 24);
  vlt $v10, $v10, $v24.e5                            ## L:260  |      ^ | b2 = min(b2, ceilings.Y);                      asm_op("ldv", sumA, 8, 8, swapAt);
  ldv $v25, 8, 8, $fp                                ## L:260  |    152 | b2 = min(b2, ceilings.Y);                      asm_op("ldv", sumA, 8, 8, swapAt);
  vlt $v09, $v09, $v24.e5                            ## L:261  |      ^ | b3 = min(b3, ceilings.Y);                      asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v26, 0, 0, $fp                                ## L:261  |    153 | b3 = min(b3, ceilings.Y);                      asm_op("ldv", sumB, 0, 0, swapAt);
  vlt $v08, $v08, $v24.e6                            ## L:262  |      ^ | b4 = min(b4, ceilings.Z);                      row0 += 32;
  addiu $s3, $s3, 32                                 ## L:262  |    154 | b4 = min(b4, ceilings.Z);                      row0 += 32;
  vlt $v07, $v07, $v24.e6                            ## L:263  |      ^ | b5 = min(b5, ceilings.Z);                      row1 += 32;
  addiu $s5, $s5, 32                                 ## L:263  |    155 | b5 = min(b5, ceilings.Z);                      row1 += 32;
  vlt $v06, $v06, $v24.e7                            ## L:264  |      ^ | b6 = min(b6, ceilings.W);                      row2 += 32;
  addiu $s6, $s6, 32                                 ## L:264  |    156 | b6 = min(b6, ceilings.W);                      row2 += 32;
  vlt $v05, $v05, $v24.e7                            ## L:265  |      ^ | b7 = min(b7, ceilings.W);                      row3 += 32;
  addiu $s7, $s7, 32                                 ## L:265  |    157 | b7 = min(b7, ceilings.W);                      row3 += 32;
  vaddc $v04, $v25, $v26.v                           ## L:267  |      ^ | both = sumA + sumB;                            temp -= 32;
  addiu $v0, $v0, 65504                              ## L:267  |    158 | both = sumA + sumB;                            temp -= 32;
  vmudl $v29, $v20, $v31.e6                          ## L:268  |      ^ | asm_op("vmudl", VTEMP, a0, VSHIFT8.Z);
  vmadl $v29, $v17, $v31.e6                          ## L:269  |    159 | asm_op("vmadl", VTEMP, a3, VSHIFT8.Z);
  vmadl $v29, $v08, $v31.e6                          ## L:270  |    160 | asm_op("vmadl", VTEMP, b4, VSHIFT8.Z);
  vmadl $v03, $v05, $v31.e6                          ## L:271  |    161 | asm_op("vmadl", sample, b7, VSHIFT8.Z);
  vsubc $v04, $v04, $v23.e1                          ## L:272  |    162 | both -= threshold.y;
  vge $v20, $v20, $v23.e0                            ## L:274  |    163 | a0 = max(a0, threshold.x); a1 = max(a1, threshold.x);
  vge $v19, $v19, $v23.e0                            ## L:274  |    164 | a0 = max(a0, threshold.x); a1 = max(a1, threshold.x);
  vge $v18, $v18, $v23.e0                            ## L:275  |    165 | a2 = max(a2, threshold.x); a3 = max(a3, threshold.x);
  vge $v17, $v17, $v23.e0                            ## L:275  |    166 | a2 = max(a2, threshold.x); a3 = max(a3, threshold.x);
  vge $v16, $v16, $v23.e0                            ## L:276  |    167 | a4 = max(a4, threshold.x);                     store(both, to, 0);
  sqv $v04, 0, 0, $s1                                ## L:276  |      ^ | a4 = max(a4, threshold.x);                     store(both, to, 0);
  vge $v15, $v15, $v23.e0                            ## L:277  |    168 | a5 = max(a5, threshold.x);                     to += 16;
  addiu $s1, $s1, 16                                 ## L:277  |      ^ | a5 = max(a5, threshold.x);                     to += 16;
  vge $v14, $v14, $v23.e0                            ## L:278  |    169 | a6 = max(a6, threshold.x); a7 = max(a7, threshold.x);
  vge $v13, $v13, $v23.e0                            ## L:278  |    170 | a6 = max(a6, threshold.x); a7 = max(a7, threshold.x);
  vge $v12, $v12, $v23.e0                            ## L:279  |    171 | b0 = max(b0, threshold.x); b1 = max(b1, threshold.x);
  vge $v11, $v11, $v23.e0                            ## L:279  |    172 | b0 = max(b0, threshold.x); b1 = max(b1, threshold.x);
  vge $v10, $v10, $v23.e0                            ## L:280  |    173 | b2 = max(b2, threshold.x); b3 = max(b3, threshold.x);
  vge $v09, $v09, $v23.e0                            ## L:280  |    174 | b2 = max(b2, threshold.x); b3 = max(b3, threshold.x);
  vge $v08, $v08, $v23.e0                            ## L:281  |    175 | b4 = max(b4, threshold.x); b5 = max(b5, threshold.x);
  vge $v07, $v07, $v23.e0                            ## L:281  |    176 | b4 = max(b4, threshold.x); b5 = max(b5, threshold.x);
  vge $v06, $v06, $v23.e0                            ## L:282  |    177 | b6 = max(b6, threshold.x); b7 = max(b7, threshold.x);
  vge $v05, $v05, $v23.e0                            ## L:282  |    178 | b6 = max(b6, threshold.x); b7 = max(b7, threshold.x);
  vmudl $v29, $v20, $v31.e4                          ## L:284  |    179 | asm_op("vmudl", VTEMP, a0, VSHIFT8.X);
  vmadl $v29, $v19, $v31.e4                          ## L:285  |    180 | asm_op("vmadl", VTEMP, a1, VSHIFT8.X);
  vmadl $v29, $v18, $v31.e4                          ## L:286  |    181 | asm_op("vmadl", VTEMP, a2, VSHIFT8.X);
  vmadl $v29, $v17, $v31.e4                          ## L:287  |    182 | asm_op("vmadl", VTEMP, a3, VSHIFT8.X);
  vmadl $v29, $v16, $v31.e4                          ## L:288  |    183 | asm_op("vmadl", VTEMP, a4, VSHIFT8.X);         a0 = load_vec_u8(row0, 0);
  luv $v20, 0, 0, $s3                                ## L:288  |      ^ | asm_op("vmadl", VTEMP, a4, VSHIFT8.X);         a0 = load_vec_u8(row0, 0);
  vmadl $v29, $v15, $v31.e4                          ## L:289  |    184 | asm_op("vmadl", VTEMP, a5, VSHIFT8.X);         a1 = load_vec_u8(row0, 8);
  luv $v19, 0, 8, $s3                                ## L:289  |      ^ | asm_op("vmadl", VTEMP, a5, VSHIFT8.X);         a1 = load_vec_u8(row0, 8);
  vmadl $v29, $v14, $v31.e4                          ## L:290  |    185 | asm_op("vmadl", VTEMP, a6, VSHIFT8.X);         a2 = load_vec_u8(row1, 0);
  luv $v18, 0, 0, $s5                                ## L:290  |      ^ | asm_op("vmadl", VTEMP, a6, VSHIFT8.X);         a2 = load_vec_u8(row1, 0);
  vmadl $v25, $v13, $v31.e4                          ## L:291  |    186 | asm_op("vmadl", sumA, a7, VSHIFT8.X);          a3 = load_vec_u8(row1, 8);
  luv $v17, 0, 8, $s5                                ## L:291  |      ^ | asm_op("vmadl", sumA, a7, VSHIFT8.X);          a3 = load_vec_u8(row1, 8);
  vmudl $v29, $v12, $v31.e4                          ## L:292  |    187 | asm_op("vmudl", VTEMP, b0, VSHIFT8.X);         a4 = load_vec_u8(row2, 0);
  luv $v16, 0, 0, $s6                                ## L:292  |      ^ | asm_op("vmudl", VTEMP, b0, VSHIFT8.X);         a4 = load_vec_u8(row2, 0);
  vmadl $v29, $v11, $v31.e4                          ## L:293  |    188 | asm_op("vmadl", VTEMP, b1, VSHIFT8.X);         a5 = load_vec_u8(row2, 8);
  luv $v15, 0, 8, $s6                                ## L:293  |      ^ | asm_op("vmadl", VTEMP, b1, VSHIFT8.X);         a5 = load_vec_u8(row2, 8);
  vmadl $v29, $v10, $v31.e4                          ## L:294  |    189 | asm_op("vmadl", VTEMP, b2, VSHIFT8.X);         a6 = load_vec_u8(row3, 0);
  luv $v14, 0, 0, $s7                                ## L:294  |      ^ | asm_op("vmadl", VTEMP, b2, VSHIFT8.X);         a6 = load_vec_u8(row3, 0);
  vmadl $v29, $v09, $v31.e4                          ## L:295  |    190 | asm_op("vmadl", VTEMP, b3, VSHIFT8.X);         a7 = load_vec_u8(row3, 8);
  luv $v13, 0, 8, $s7                                ## L:295  |      ^ | asm_op("vmadl", VTEMP, b3, VSHIFT8.X);         a7 = load_vec_u8(row3, 8);
  vmadl $v29, $v08, $v31.e4                          ## L:296  |    191 | asm_op("vmadl", VTEMP, b4, VSHIFT8.X);
  vmadl $v29, $v07, $v31.e4                          ## L:297  |    192 | asm_op("vmadl", VTEMP, b5, VSHIFT8.X);
  vmadl $v29, $v06, $v31.e4                          ## L:298  |    193 | asm_op("vmadl", VTEMP, b6, VSHIFT8.X);
  vmadl $v26, $v05, $v31.e4                          ## L:299  |    194 | asm_op("vmadl", sumB, b7, VSHIFT8.X);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bgtz $v0, LABEL_GlowHalo_0012                      ## L:301  |      ^ | metered += sample;
  vaddc $v21, $v21, $v03.v                           ## L:301  |   *196 | metered += sample;
  LABEL_GlowHalo_0014:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    197 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0014                ## L:51   |  **200 | asm("## fence");
  nop                                                ## L:51   |   *202 | asm("## fence");
  LABEL_GlowHalo_0015:
  vaddc $v28, $v28, $v21.v                           ## L:597  |    203 | total += metered:ufract;
  bne $s2, $zero, Segment                            ## L:599  |      ^ | if(bytesLeft != 0) goto Segment;
  vadd $v27, $v27, $v00.v                            ## L:597  |   *205 | total += metered:ufract;
  sqv $v00, 0, 0, $t0                                ## L:601  |    206 | store(VZERO, blocks, 0);
  sqv $v00, 0, 16, $t0                               ## L:602  |    207 | store(VZERO, blocks, 16);
  sdv $v25, 8, 0, $fp                                ## L:308  |    208 | store(sumA.XYZW, swapAt, 0);
  sdv $v26, 0, 8, $fp                                ## L:309  |    209 | store(sumB.xyzw, swapAt, 8);
  sqv $v00, 0, 16, $s1                               ## L:310  |    210 | store(VZERO, to, 16);
  sqv $v00, 0, 32, $s1                               ## L:311  |    211 | store(VZERO, to, 32);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  ldv $v25, 8, 8, $fp                                ## L:313  |    212 | sumA.XYZW = load(swapAt, 8).xyzw;
  ldv $v26, 0, 0, $fp                                ## L:314  | ***216 | sumB.xyzw = load(swapAt, 0).xyzw;
  vsubc $v25, $v25, $v23.e1                          ## L:315  |      ^ | sumA -= threshold.y;
  vaddc $v25, $v25, $v26.v                           ## L:316  | ***220 | sumA += sumB;
  sqv $v25, 0, 0, $s1                                ## L:317  | ***224 | store(sumA, to, 0);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addiu $s4, $s1, 8                                  ## L:606  |    225 | u32<$s4> end = to + 8;
  vmudn $v21, $v22, $v23.e2                          ## L:607  |      ^ | vec16<$v21> strongTaps = taps * threshold.z;
  addiu $s5, $k0, 32                                 ## L:610  |    226 | u32<$s5> blurred = here + 32;
  addiu $s6, $t2, 96                                 ## L:611  |    227 | u32<$s6> needed = haloStride + 96;
  srl $s6, $s6, 2                                    ## L:612  |    228 | needed >>= 2;
  sltu $at, $t6, $s6                                 ## L:613  |    229 | if(needed > segmentBytes) blurred = blocks;
  beq $at, $zero, LABEL_GlowHalo_0017                ## L:613  |    230 | if(needed > segmentBytes) blurred = blocks;
  or $s3, $zero, $t0                                 ## L:605  |   *232 | u32<$s3> at = blocks;
  or $s5, $zero, $t0                                 ## L:613  |    233 | if(needed > segmentBytes) blurred = blocks;
  LABEL_GlowHalo_0017:
  or $s1, $zero, $s5                                 ## L:614  |    234 | to = blurred;
  .align 3 # inline-ASM                              ## L:334  |      0 | asm(".align 3");
  LABEL_GlowHalo_0018:
  vmudm $v29, $v14, $v21.e0                          ## L:336  |      ^ | asm_op("vmudm", VTEMP, x6, taps.x);     x0 = load(at, 0);
  lqv $v20, 0, 0, $s3                                ## L:336  |    235 | asm_op("vmudm", VTEMP, x6, taps.x);     x0 = load(at, 0);
  vmadm $v29, $v13, $v21.e1                          ## L:337  |      ^ | asm_op("vmadm", VTEMP, x7, taps.y);     asm_op("ldv", x1, 0, 8, at);
  ldv $v19, 0, 8, $s3                                ## L:337  |    236 | asm_op("vmadm", VTEMP, x7, taps.y);     asm_op("ldv", x1, 0, 8, at);
  vmadm $v29, $v12, $v21.e2                          ## L:338  |      ^ | asm_op("vmadm", VTEMP, x8, taps.z);     asm_op("ldv", x1, 8, 16, at);
  ldv $v19, 8, 16, $s3                               ## L:338  |    237 | asm_op("vmadm", VTEMP, x8, taps.z);     asm_op("ldv", x1, 8, 16, at);
  vmadm $v29, $v11, $v21.e3                          ## L:339  |      ^ | asm_op("vmadm", VTEMP, x9, taps.w);     x2 = load(at, 16);
  lqv $v18, 0, 16, $s3                               ## L:339  |    238 | asm_op("vmadm", VTEMP, x9, taps.w);     x2 = load(at, 16);
  vmadm $v29, $v10, $v21.e4                          ## L:340  |      ^ | asm_op("vmadm", VTEMP, x10, taps.X);    asm_op("ldv", x3, 0, 24, at);
  ldv $v17, 0, 24, $s3                               ## L:340  |    239 | asm_op("vmadm", VTEMP, x10, taps.X);    asm_op("ldv", x3, 0, 24, at);
  vmadm $v29, $v09, $v21.e5                          ## L:341  |      ^ | asm_op("vmadm", VTEMP, x11, taps.Y);    asm_op("ldv", x3, 8, 32, at);
  ldv $v17, 8, 32, $s3                               ## L:341  |    240 | asm_op("vmadm", VTEMP, x11, taps.Y);    asm_op("ldv", x3, 8, 32, at);
  vmadm $v29, $v08, $v21.e6                          ## L:342  |      ^ | asm_op("vmadm", VTEMP, x12, taps.Z);    x4 = load(at, 32);
  lqv $v16, 0, 32, $s3                               ## L:342  |    241 | asm_op("vmadm", VTEMP, x12, taps.Z);    x4 = load(at, 32);
  vmadm $v03, $v07, $v21.e7                          ## L:343  |      ^ | asm_op("vmadm", outD, x13, taps.W);     asm_op("ldv", x5, 0, 40, at);
  ldv $v15, 0, 40, $s3                               ## L:343  |    242 | asm_op("vmadm", outD, x13, taps.W);     asm_op("ldv", x5, 0, 40, at);
  vmudm $v29, $v20, $v21.e0                          ## L:345  |      ^ | asm_op("vmudm", VTEMP, x0, taps.x);     asm_op("ldv", x5, 8, 48, at);
  ldv $v15, 8, 48, $s3                               ## L:345  |    243 | asm_op("vmudm", VTEMP, x0, taps.x);     asm_op("ldv", x5, 8, 48, at);
  vmadm $v29, $v19, $v21.e1                          ## L:346  |      ^ | asm_op("vmadm", VTEMP, x1, taps.y);     x6 = load(at, 48);
  lqv $v14, 0, 48, $s3                               ## L:346  |    244 | asm_op("vmadm", VTEMP, x1, taps.y);     x6 = load(at, 48);
  vmadm $v29, $v18, $v21.e2                          ## L:347  |      ^ | asm_op("vmadm", VTEMP, x2, taps.z);     asm_op("ldv", x7, 0, 56, at);
  ldv $v13, 0, 56, $s3                               ## L:347  |    245 | asm_op("vmadm", VTEMP, x2, taps.z);     asm_op("ldv", x7, 0, 56, at);
  vmadm $v29, $v17, $v21.e3                          ## L:348  |      ^ | asm_op("vmadm", VTEMP, x3, taps.w);     asm_op("ldv", x7, 8, 64, at);
  ldv $v13, 8, 64, $s3                               ## L:348  |    246 | asm_op("vmadm", VTEMP, x3, taps.w);     asm_op("ldv", x7, 8, 64, at);
  vmadm $v29, $v16, $v21.e4                          ## L:349  |      ^ | asm_op("vmadm", VTEMP, x4, taps.X);     x8 = load(at, 64);
  lqv $v12, 0, 64, $s3                               ## L:349  |    247 | asm_op("vmadm", VTEMP, x4, taps.X);     x8 = load(at, 64);
  vmadm $v29, $v15, $v21.e5                          ## L:350  |      ^ | asm_op("vmadm", VTEMP, x5, taps.Y);     asm_op("ldv", x9, 0, 72, at);
  ldv $v11, 0, 72, $s3                               ## L:350  |    248 | asm_op("vmadm", VTEMP, x5, taps.Y);     asm_op("ldv", x9, 0, 72, at);
  vmadm $v29, $v14, $v21.e6                          ## L:351  |      ^ | asm_op("vmadm", VTEMP, x6, taps.Z);     asm_op("ldv", x9, 8, 80, at);
  ldv $v11, 8, 80, $s3                               ## L:351  |   *250 | asm_op("vmadm", VTEMP, x6, taps.Z);     asm_op("ldv", x9, 8, 80, at);
  vmadm $v06, $v13, $v21.e7                          ## L:352  |      ^ | asm_op("vmadm", outA, x7, taps.W);      x10 = load(at, 80);
  lqv $v10, 0, 80, $s3                               ## L:352  |    251 | asm_op("vmadm", outA, x7, taps.W);      x10 = load(at, 80);
  vmudm $v29, $v18, $v21.e0                          ## L:354  |      ^ | asm_op("vmudm", VTEMP, x2, taps.x);     asm_op("ldv", x11, 0, 88, at);
  ldv $v09, 0, 88, $s3                               ## L:354  |    252 | asm_op("vmudm", VTEMP, x2, taps.x);     asm_op("ldv", x11, 0, 88, at);
  vmadm $v29, $v17, $v21.e1                          ## L:355  |      ^ | asm_op("vmadm", VTEMP, x3, taps.y);     asm_op("ldv", x11, 8, 96, at);
  ldv $v09, 8, 96, $s3                               ## L:355  |    253 | asm_op("vmadm", VTEMP, x3, taps.y);     asm_op("ldv", x11, 8, 96, at);
  vmadm $v29, $v16, $v21.e2                          ## L:356  |      ^ | asm_op("vmadm", VTEMP, x4, taps.z);     x12 = load(at, 96);
  lqv $v08, 0, 96, $s3                               ## L:356  |    254 | asm_op("vmadm", VTEMP, x4, taps.z);     x12 = load(at, 96);
  vmadm $v29, $v15, $v21.e3                          ## L:357  |      ^ | asm_op("vmadm", VTEMP, x5, taps.w);     asm_op("ldv", x13, 0, 104, at);
  ldv $v07, 0, 104, $s3                              ## L:357  |    255 | asm_op("vmadm", VTEMP, x5, taps.w);     asm_op("ldv", x13, 0, 104, at);
  vmadm $v29, $v14, $v21.e4                          ## L:358  |      ^ | asm_op("vmadm", VTEMP, x6, taps.X);     asm_op("ldv", x13, 8, 112, at);
  ldv $v07, 8, 112, $s3                              ## L:358  |    256 | asm_op("vmadm", VTEMP, x6, taps.X);     asm_op("ldv", x13, 8, 112, at);
  vmadm $v29, $v13, $v21.e5                          ## L:359  |      ^ | asm_op("vmadm", VTEMP, x7, taps.Y);     at += 64;
  addiu $s3, $s3, 64                                 ## L:359  |    257 | asm_op("vmadm", VTEMP, x7, taps.Y);     at += 64;
  vmadm $v29, $v12, $v21.e6                          ## L:360  |      ^ | asm_op("vmadm", VTEMP, x8, taps.Z);     temp = end - at;
  subu $v0, $s4, $s3                                 ## L:360  |    258 | asm_op("vmadm", VTEMP, x8, taps.Z);     temp = end - at;
  vmadm $v05, $v11, $v21.e7                          ## L:361  |      ^ | asm_op("vmadm", outB, x9, taps.W);      store(outC, to, -32);
  sqv $v04, 0, -32, $s1                              ## L:361  |    259 | asm_op("vmadm", outB, x9, taps.W);      store(outC, to, -32);
  vmudm $v29, $v16, $v21.e0                          ## L:363  |      ^ | asm_op("vmudm", VTEMP, x4, taps.x);     store(outD, to, -16);
  sqv $v03, 0, -16, $s1                              ## L:363  |    260 | asm_op("vmudm", VTEMP, x4, taps.x);     store(outD, to, -16);
  vmadm $v29, $v15, $v21.e1                          ## L:364  |      ^ | asm_op("vmadm", VTEMP, x5, taps.y);     store(outA, to, 0);
  sqv $v06, 0, 0, $s1                                ## L:364  |    261 | asm_op("vmadm", VTEMP, x5, taps.y);     store(outA, to, 0);
  vmadm $v29, $v14, $v21.e2                          ## L:365  |      ^ | asm_op("vmadm", VTEMP, x6, taps.z);     to += 64;
  addiu $s1, $s1, 64                                 ## L:365  |    262 | asm_op("vmadm", VTEMP, x6, taps.z);     to += 64;
  vmadm $v29, $v13, $v21.e3                          ## L:366  |      ^ | asm_op("vmadm", VTEMP, x7, taps.w);
  vmadm $v29, $v12, $v21.e4                          ## L:367  |    263 | asm_op("vmadm", VTEMP, x8, taps.X);     store(outB, to, -48);
  sqv $v05, 0, -48, $s1                              ## L:367  |      ^ | asm_op("vmadm", VTEMP, x8, taps.X);     store(outB, to, -48);
  vmadm $v29, $v11, $v21.e5                          ## L:368  |    264 | asm_op("vmadm", VTEMP, x9, taps.Y);
  vmadm $v29, $v10, $v21.e6                          ## L:369  |    265 | asm_op("vmadm", VTEMP, x10, taps.Z);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bgtz $v0, LABEL_GlowHalo_0018                      ## L:371  |      ^ | asm_op("vmadm", outC, x11, taps.W);
  vmadm $v04, $v09, $v21.e7                          ## L:371  |   *267 | asm_op("vmadm", outC, x11, taps.W);
  LABEL_GlowHalo_0019:
  sqv $v04, 0, -32, $s1                              ## L:373  | ***271 | store(outC, to, -32);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addiu $s4, $t2, 65535                              ## L:616  |    272 | end = haloStride - 1;
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:89   |    273 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |    274 | set_dma_addr_rdram(address);
  mtc0 $s4, COP0_DMA_WRITE                           ## L:91   |  **277 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $s5, $t0, LABEL_GlowHalo_001A                  ## L:618  |    278 | if(blurred == blocks) await_idle();
  nop                                                ## L:618  |   *280 | if(blurred == blocks) await_idle();
  LABEL_GlowHalo_001B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    281 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_001B                ## L:51   |  **284 | asm("## fence");
  nop                                                ## L:51   |   *286 | asm("## fence");
  LABEL_GlowHalo_001A:
  addiu $v1, $v1, 65532                              ## L:620  |    287 | rowsLeft -= 4;
  bgtz $v1, BlockRow                                 ## L:622  |    288 | if(rowsLeft > 0) goto BlockRow;
  addu $t1, $t1, $t2                                 ## L:621  |   *290 | haloRow += haloStride;
  sqv $v27, 0, 0, $k1                                ## L:624  |    291 | store(total, there);
  sqv $v28, 0, 16, $k1                               ## L:624  |    292 | store(total, there);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addiu $s3, $zero, 31                               ## L:626  |    293 | u32<$s3> shape = 31;
  LABEL_GlowHalo_001E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_001E                ## L:65   |    294 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *296 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_001F:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:89   |    297 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:90   |    298 | set_dma_addr_rdram(address);
  mtc0 $s3, COP0_DMA_WRITE                           ## L:91   |  **301 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  LABEL_GlowHalo_0020:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    302 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0020                ## L:51   |  **305 | asm("## fence");
  nop                                                ## L:51   |   *307 | asm("## fence");
  LABEL_GlowHalo_0021:
  andi $t4, $a3, 65535                               ## L:632  |    308 | u32<$t4> rowsLeft = size & 0xFFFF;
  ori $k0, $zero, %lo(WORK)                          ## L:633  |    309 | u32<$k0> results = WORK;
  addiu $k1, $k0, 928                                ## L:634  |    310 | u32<$k1> inputs = results + 928;
  addiu $k0, $k0, 64                                 ## L:635  |    311 | results += 64;
  addiu $t4, $t4, 7                                  ## L:636  |    312 | rowsLeft += 7;
  srl $t4, $t4, 2                                    ## L:637  |    313 | rowsLeft >>= 2;
  LABEL_GlowHalo_0022:
  or $t5, $zero, $t4                                 ## L:639  |    314 | u32<$t5> rows = rowsLeft;
  sltiu $at, $t5, 28                                 ## L:640  |    315 | if(rows > 27) rows = 27;
  bne $at, $zero, LABEL_GlowHalo_0024                ## L:640  |    316 | if(rows > 27) rows = 27;
  nop                                                ## L:640  |   *318 | if(rows > 27) rows = 27;
  addiu $t5, $zero, 27                               ## L:640  |    319 | if(rows > 27) rows = 27;
  LABEL_GlowHalo_0024:
  subu $t4, $t4, $t5                                 ## L:641  |    320 | rowsLeft -= rows;
  sra $t8, $t3, 2                                    ## L:642  |    321 | s32<$t8> bytesLeft = rowBytes >> 2;
  or $s1, $zero, $a1                                 ## L:643  |    322 | u32<$s1> from = halo;
  addiu $t8, $t8, 11                                 ## L:644  |    323 | bytesLeft += 11;
  andi $t8, $t8, 65528                               ## L:645  |    324 | bytesLeft &= 0xFFF8;
  or $t1, $zero, $a1                                 ## L:646  |    325 | haloRow = halo;
  LABEL_GlowHalo_0025:
  or $s2, $zero, $t8                                 ## L:649  |    326 | u32<$s2> bytes = bytesLeft;
  sltiu $at, $s2, 33                                 ## L:652  |    327 | if(bytes > 32) bytes = 32;
  bne $at, $zero, LABEL_GlowHalo_0027                ## L:652  |    328 | if(bytes > 32) bytes = 32;
  addiu $t7, $t5, 7                                  ## L:651  |   *330 | u32<$t7> inputRows = rows + 7;
  addiu $s2, $zero, 32                               ## L:652  |    331 | if(bytes > 32) bytes = 32;
  LABEL_GlowHalo_0027:
  addiu $v0, $t2, 65472                              ## L:653  |    332 | temp = haloStride - 64;
  sll $t6, $v0, 8                                    ## L:72   |    333 | shape = skip << 8;
  addu $t6, $t6, $t7                                 ## L:73   |    334 | shape += rows;
  sll $t6, $t6, 12                                   ## L:74   |    335 | shape <<= 12;
  addiu $t6, $t6, 61439                              ## L:75   |    336 | shape -= 0x1001;
  addiu $t6, $t6, 64                                 ## L:655  |    337 | shape += 64;
  LABEL_GlowHalo_0028:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0028                ## L:65   |    338 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *340 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0029:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:81   |    341 | set_dma_addr_rsp(buffer);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:82   |    342 | set_dma_addr_rdram(address);
  mtc0 $t6, COP0_DMA_READ                            ## L:83   |  **345 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addiu $v0, $t2, 65504                              ## L:657  |    346 | temp = haloStride - 32;
  sll $t6, $v0, 8                                    ## L:72   |    347 | shape = skip << 8;
  addu $t6, $t6, $t5                                 ## L:73   |    348 | shape += rows;
  sll $t6, $t6, 12                                   ## L:74   |    349 | shape <<= 12;
  addiu $t6, $t6, 61439                              ## L:75   |    350 | shape -= 0x1001;
  addiu $t6, $t6, 32                                 ## L:659  |    351 | shape += 32;
  subu $t8, $t8, $s2                                 ## L:660  |    352 | bytesLeft -= bytes;
  addiu $s1, $s1, 64                                 ## L:661  |    353 | from += 64;
  LABEL_GlowHalo_002A:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    354 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_002A                ## L:51   |  **357 | asm("## fence");
  nop                                                ## L:51   |   *359 | asm("## fence");
  LABEL_GlowHalo_002B:
  or $s7, $zero, $zero                               ## L:388  |    360 | u32 column = 0;
  addiu $s6, $k0, 65440                              ## L:389  |    361 | u32 lastTo = results - 96;
  LABEL_GlowHalo_002C:
  sll $s5, $s7, 1                                    ## L:391  |    362 | u32 at = column << 1;
  addu $s4, $k0, $s7                                 ## L:392  |    363 | u32 to = results + column;
  addu $s5, $s5, $k1                                 ## L:393  |    364 | at += inputs;
  or $v0, $zero, $t5                                 ## L:394  |    365 | temp = rows;
  .align 3 # inline-ASM                              ## L:395  |      0 | asm(".align 3");
  LABEL_GlowHalo_002E:
  vmudh $v29, $v25, $v22.e0                          ## L:397  |      ^ | asm_op("vmudh", VTEMP, x3, taps.x);     x0 = load(at, 0);
  lqv $v28, 0, 0, $s5                                ## L:397  |    366 | asm_op("vmudh", VTEMP, x3, taps.x);     x0 = load(at, 0);
  vmadh $v29, $v24, $v22.e1                          ## L:398  |      ^ | asm_op("vmadh", VTEMP, x4, taps.y);     x1 = load(at, 64);
  lqv $v27, 0, 64, $s5                               ## L:398  |    367 | asm_op("vmadh", VTEMP, x4, taps.y);     x1 = load(at, 64);
  vmadh $v29, $v23, $v22.e2                          ## L:399  |      ^ | asm_op("vmadh", VTEMP, x5, taps.z);     x2 = load(at, 128);
  lqv $v26, 0, 128, $s5                              ## L:399  |    368 | asm_op("vmadh", VTEMP, x5, taps.z);     x2 = load(at, 128);
  vlt $v12, $v14, $v31.e6                            ## L:400  |      ^ | lift = min(outC, VSHIFT8.Z);            x3 = load(at, 192);
  lqv $v25, 0, 192, $s5                              ## L:400  |    369 | lift = min(outC, VSHIFT8.Z);            x3 = load(at, 192);
  vmadh $v29, $v21, $v22.e3                          ## L:401  |      ^ | asm_op("vmadh", VTEMP, x6, taps.w);     x4 = load(at, 256);
  lqv $v24, 0, 256, $s5                              ## L:401  |    370 | asm_op("vmadh", VTEMP, x6, taps.w);     x4 = load(at, 256);
  vmadh $v29, $v20, $v22.e4                          ## L:402  |      ^ | asm_op("vmadh", VTEMP, x7, taps.X);     x5 = load(at, 320);
  lqv $v23, 0, 320, $s5                              ## L:402  |    371 | asm_op("vmadh", VTEMP, x7, taps.X);     x5 = load(at, 320);
  vmadh $v29, $v19, $v22.e5                          ## L:403  |      ^ | asm_op("vmadh", VTEMP, x8, taps.Y);     x6 = load(at, 384);
  lqv $v21, 0, 384, $s5                              ## L:403  |    372 | asm_op("vmadh", VTEMP, x8, taps.Y);     x6 = load(at, 384);
  vadd $v14, $v14, $v12                              ## L:404  |      ^ | asm_op("vadd", outC, outC, lift);       x7 = load(at, 448);
  lqv $v20, 0, 448, $s5                              ## L:404  |    373 | asm_op("vadd", outC, outC, lift);       x7 = load(at, 448);
  vmadh $v29, $v18, $v22.e6                          ## L:405  |      ^ | asm_op("vmadh", VTEMP, x9, taps.Z);     x8 = load(at, 512);
  lqv $v19, 0, 512, $s5                              ## L:405  |    374 | asm_op("vmadh", VTEMP, x9, taps.Z);     x8 = load(at, 512);
  vmadh $v13, $v17, $v22.e7                          ## L:406  |      ^ | asm_op("vmadh", outD, x10, taps.W);     x9 = load(at, 576);
  lqv $v18, 0, 576, $s5                              ## L:406  |    375 | asm_op("vmadh", outD, x10, taps.W);     x9 = load(at, 576);
  vmudh $v29, $v28, $v22.e0                          ## L:408  |      ^ | asm_op("vmudh", VTEMP, x0, taps.x);     x10 = load(at, 640);
  lqv $v17, 0, 640, $s5                              ## L:408  |    376 | asm_op("vmudh", VTEMP, x0, taps.x);     x10 = load(at, 640);
  vmadh $v29, $v27, $v22.e1                          ## L:409  |      ^ | asm_op("vmadh", VTEMP, x1, taps.y);     at += 256;
  addiu $s5, $s5, 256                                ## L:409  |    377 | asm_op("vmadh", VTEMP, x1, taps.y);     at += 256;
  vmadh $v29, $v26, $v22.e2                          ## L:410  |      ^ | asm_op("vmadh", VTEMP, x2, taps.z);     temp -= 4;
  addiu $v0, $v0, 65532                              ## L:410  |    378 | asm_op("vmadh", VTEMP, x2, taps.z);     temp -= 4;
  vlt $v12, $v13, $v31.e6                            ## L:411  |      ^ | lift = min(outD, VSHIFT8.Z);            store_vec_u8(outB, lastTo, 32);
  suv $v15, 0, 32, $s6                               ## L:411  |    379 | lift = min(outD, VSHIFT8.Z);            store_vec_u8(outB, lastTo, 32);
  vmadh $v29, $v25, $v22.e3                          ## L:412  |      ^ | asm_op("vmadh", VTEMP, x3, taps.w);     store_vec_u8(outC, lastTo, 64);
  suv $v14, 0, 64, $s6                               ## L:412  |    380 | asm_op("vmadh", VTEMP, x3, taps.w);     store_vec_u8(outC, lastTo, 64);
  vmadh $v29, $v24, $v22.e4                          ## L:413  |      ^ | asm_op("vmadh", VTEMP, x4, taps.X);     lastTo = to;
  or $s6, $zero, $s4                                 ## L:413  |    381 | asm_op("vmadh", VTEMP, x4, taps.X);     lastTo = to;
  vmadh $v29, $v23, $v22.e5                          ## L:414  |      ^ | asm_op("vmadh", VTEMP, x5, taps.Y);     to += 128;
  addiu $s4, $s4, 128                                ## L:414  |    382 | asm_op("vmadh", VTEMP, x5, taps.Y);     to += 128;
  vadd $v13, $v13, $v12                              ## L:415  |      ^ | asm_op("vadd", outD, outD, lift);
  vmadh $v29, $v21, $v22.e6                          ## L:416  |    383 | asm_op("vmadh", VTEMP, x6, taps.Z);
  vmadh $v16, $v20, $v22.e7                          ## L:417  |    384 | asm_op("vmadh", outA, x7, taps.W);
  vmudh $v29, $v27, $v22.e0                          ## L:419  |    385 | asm_op("vmudh", VTEMP, x1, taps.x);
  vmadh $v29, $v26, $v22.e1                          ## L:420  |    386 | asm_op("vmadh", VTEMP, x2, taps.y);     store_vec_u8(outD, lastTo, -32);
  suv $v13, 0, -32, $s6                              ## L:420  |      ^ | asm_op("vmadh", VTEMP, x2, taps.y);     store_vec_u8(outD, lastTo, -32);
  vmadh $v29, $v25, $v22.e2                          ## L:421  |    387 | asm_op("vmadh", VTEMP, x3, taps.z);
  vlt $v12, $v16, $v31.e6                            ## L:422  |    388 | lift = min(outA, VSHIFT8.Z);
  vmadh $v29, $v24, $v22.e3                          ## L:423  |    389 | asm_op("vmadh", VTEMP, x4, taps.w);
  vmadh $v29, $v23, $v22.e4                          ## L:424  |    390 | asm_op("vmadh", VTEMP, x5, taps.X);
  vmadh $v29, $v21, $v22.e5                          ## L:425  |    391 | asm_op("vmadh", VTEMP, x6, taps.Y);
  vadd $v16, $v16, $v12                              ## L:426  |    392 | asm_op("vadd", outA, outA, lift);
  vmadh $v29, $v20, $v22.e6                          ## L:427  |    393 | asm_op("vmadh", VTEMP, x7, taps.Z);
  vmadh $v15, $v19, $v22.e7                          ## L:428  |    394 | asm_op("vmadh", outB, x8, taps.W);
  vmudh $v29, $v26, $v22.e0                          ## L:430  |    395 | asm_op("vmudh", VTEMP, x2, taps.x);
  vmadh $v29, $v25, $v22.e1                          ## L:431  |    396 | asm_op("vmadh", VTEMP, x3, taps.y);     store_vec_u8(outA, lastTo, 0);
  suv $v16, 0, 0, $s6                                ## L:431  |      ^ | asm_op("vmadh", VTEMP, x3, taps.y);     store_vec_u8(outA, lastTo, 0);
  vmadh $v29, $v24, $v22.e2                          ## L:432  |    397 | asm_op("vmadh", VTEMP, x4, taps.z);
  vlt $v12, $v15, $v31.e6                            ## L:433  |    398 | lift = min(outB, VSHIFT8.Z);
  vmadh $v29, $v23, $v22.e3                          ## L:434  |    399 | asm_op("vmadh", VTEMP, x5, taps.w);
  vmadh $v29, $v21, $v22.e4                          ## L:435  |    400 | asm_op("vmadh", VTEMP, x6, taps.X);
  vmadh $v29, $v20, $v22.e5                          ## L:436  |    401 | asm_op("vmadh", VTEMP, x7, taps.Y);
  vadd $v15, $v15, $v12                              ## L:437  |    402 | asm_op("vadd", outB, outB, lift);
  vmadh $v29, $v19, $v22.e6                          ## L:438  |    403 | asm_op("vmadh", VTEMP, x8, taps.Z);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bgez $v0, LABEL_GlowHalo_002E                      ## L:440  |      ^ | asm_op("vmadh", outC, x9, taps.W);
  vmadh $v14, $v18, $v22.e7                          ## L:440  |   *405 | asm_op("vmadh", outC, x9, taps.W);
  LABEL_GlowHalo_002F:
  addiu $s7, $s7, 8                                  ## L:442  |    406 | column += 8;
  bne $s7, $s2, LABEL_GlowHalo_002C                  ## L:442  |    407 | column += 8;
  nop                                                ## L:442  |   *409 | column += 8;
  LABEL_GlowHalo_002D:
  vlt $v12, $v14, $v31.e6                            ## L:444  |    410 | lift = min(outC, VSHIFT8.Z);                store_vec_u8(outB, lastTo, 32);
  suv $v15, 0, 32, $s6                               ## L:444  |      ^ | lift = min(outC, VSHIFT8.Z);                store_vec_u8(outB, lastTo, 32);
  vadd $v14, $v14, $v12                              ## L:445  | ***414 | asm_op("vadd", outC, outC, lift);           store_vec_u8(outC, lastTo, 64);
  suv $v14, 0, 64, $s6                               ## L:445  | ***418 | asm_op("vadd", outC, outC, lift);           store_vec_u8(outC, lastTo, 64);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:89   |    419 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |    420 | set_dma_addr_rdram(address);
  mtc0 $t6, COP0_DMA_WRITE                           ## L:91   |  **423 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bgtz $t8, LABEL_GlowHalo_0025                      ## L:665  |    424 | haloRow += 32;
  addiu $t1, $t1, 32                                 ## L:665  |   *426 | haloRow += 32;
  LABEL_GlowHalo_0030:
  addiu $t5, $t5, 65535                              ## L:668  |    427 | rows -= 1;
  bne $t5, $zero, LABEL_GlowHalo_0030                ## L:669  |    428 | halo += haloStride;
  addu $a1, $a1, $t2                                 ## L:669  |   *430 | halo += haloStride;
  LABEL_GlowHalo_0031:
  bne $t4, $zero, LABEL_GlowHalo_0022                ## L:669  |    431 | halo += haloStride;
  nop                                                ## L:669  |   *433 | halo += haloStride;
  LABEL_GlowHalo_0032:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    434 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0032                ## L:51   |  **437 | asm("## fence");
  nop                                                ## L:51   |   *439 | asm("## fence");
  LABEL_GlowHalo_0033:
  j RSPQ_Loop                                        ## L:52   |    440 | }
  nop                                                ## L:52   |   *442 | }
GlowCompose:
  lw $s0, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  ori $k0, $zero, %lo(WORK)                          ## L:785  |      2 | u32<$k0> here = WORK;
  or $t6, $zero, $zero                               ## L:793  |      3 | u32<$t6> haloStride = 0;
  addiu $t8, $k0, 2608                               ## L:795  |      4 | u32<$t8> line = here + 2608;
  addiu $t9, $t8, 352                                ## L:796  |      5 | u32<$t9> below = line + 352;
  or $sp, $zero, $zero                               ## L:797  |      6 | u32<$sp> sourceAt = 0;
  ori $at, $zero, %lo(MASKS)                         ## L:799  |      7 | vec16<$v24> masks = load(MASKS);
  lqv $v24, 0, 0, $at                                ## L:799  |      8 | vec16<$v24> masks = load(MASKS);
  vxor $v26, $v00, $v00.e0                           ## L:801  |      ^ | vec16<$v26> near = 0;
  vxor $v27, $v00, $v00.e0                           ## L:802  |      9 | vec16<$v27> far = 0;
  beq $s0, $zero, LABEL_GlowCompose_0034             ## L:804  |      ^ | if(halo != 0) {
  lw $v1, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  srl $t6, $a3, 16                                   ## L:805  |     12 | haloStride = size >> 16;
  sll $t6, $t6, 1                                    ## L:30   |     13 | stride = width << 1;
  addiu $t6, $t6, 71                                 ## L:31   |     14 | stride += 71;
  andi $t6, $t6, 65472                               ## L:32   |     15 | stride &= 0xFFC0;
  ori $at, $zero, %lo(ROW_IN_BLOCK)                  ## L:808  |     16 | far = load(ROW_IN_BLOCK);
  lqv $v27, 0, 0, $at                                ## L:808  |     17 | far = load(ROW_IN_BLOCK);
  vaddc $v26, $v00, $v30.e1                          ## L:809  |      ^ | near = VZERO + 64;
  vmudn $v27, $v27, $v30.e3                          ## L:810  |  ***21 | far *= 16;
  vsubc $v26, $v26, $v27.v                           ## L:811  |  ***25 | near -= far;
  LABEL_GlowCompose_0034:
  sll $v0, $a1, 7                                    ## L:814  |      ^ | temp = target << 7;
  bgez $v0, LABEL_GlowCompose_0035                   ## L:815  |     26 | if(temp < 0) {
  addiu $k0, $k0, 16                                 ## L:813  |    *28 | here += 16;
  addiu $k0, $k0, 48                                 ## L:816  |     29 | here += 48;
  addiu $sp, $zero, 400                              ## L:817  |     30 | sourceAt = 400;
  LABEL_GlowCompose_0035:
  addiu $k1, $k0, 1296                               ## L:819  |     31 | there = here + 1296;
  sra $v0, $v1, 16                                   ## L:821  |     32 | temp = exposureLimit >> 16;
  mtc2 $v0, $v25.e0                                  ## L:825  |     33 | exposure.x = temp;
  sll $v0, $v0, 1                                    ## L:826  |     34 | temp <<= 1;
  mtc2 $v0, $v25.e1                                  ## L:827  |    *36 | exposure.y = temp;
  mtc2 $v1, $v25.e2                                  ## L:828  |     37 | exposure.z = exposureLimit;
  sll $v0, $v1, 1                                    ## L:829  |     38 | temp = exposureLimit << 1;
  mtc2 $v0, $v25.e3                                  ## L:830  |    *40 | exposure.w = temp;
  vmudn $v29, $v00, $v00.v                           ## L:111  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:112  |     41 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  ComposeStrip:
  beq $sp, $zero, LABEL_GlowCompose_0036             ## L:836  |      ^ | if(sourceAt != 0) width = 192;
  addiu $s1, $zero, 320                              ## L:835  |    *43 | u32<$s1> width = 320;
  addiu $s1, $zero, 192                              ## L:836  |     44 | if(sourceAt != 0) width = 192;
  LABEL_GlowCompose_0036:
  sra $v0, $a3, 16                                   ## L:837  |     45 | temp = size >> 16;
  sltu $at, $v0, $s1                                 ## L:838  |     46 | if(width > temp) width = temp;
  beq $at, $zero, LABEL_GlowCompose_0037             ## L:838  |     47 | if(width > temp) width = temp;
  nop                                                ## L:838  |    *49 | if(width > temp) width = temp;
  or $s1, $zero, $v0                                 ## L:838  |     50 | if(width > temp) width = temp;
  LABEL_GlowCompose_0037:
  sll $v0, $s1, 16                                   ## L:839  |     51 | temp = width << 16;
  subu $a3, $a3, $v0                                 ## L:840  |     52 | size -= temp;
  sll $t4, $s1, 1                                    ## L:841  |     53 | targetShape = width << 1;
  sll $t3, $s1, 2                                    ## L:842  |     54 | sourceShape = width << 2;
  or $t5, $zero, $s0                                 ## L:843  |     55 | haloRow = halo;
  addu $s0, $s0, $s1                                 ## L:844  |     56 | halo += width;
  andi $t0, $a3, 65535                               ## L:846  |     57 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:847  |     58 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:848  |     59 | written = target;
  addu $a1, $a1, $t4                                 ## L:849  |     60 | target += targetShape;
  addu $a0, $a0, $t3                                 ## L:850  |     61 | source += sourceShape;
  addiu $t7, $t4, 63                                 ## L:851  |     62 | span = targetShape + 63;
  andi $t7, $t7, 65472                               ## L:852  |     63 | span &= 0xFFC0;
  addiu $t4, $t4, 65535                              ## L:853  |     64 | targetShape -= 1;
  addiu $t3, $t3, 65535                              ## L:854  |     65 | sourceShape -= 1;
  addu $s1, $k0, $sp                                 ## L:856  |     66 | u32<$s1> buffer = here + sourceAt;
  LABEL_GlowCompose_0038:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0038             ## L:65   |     67 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |    *69 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0039:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:81   |     70 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:82   |     71 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:83   |   **74 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  beq $sp, $zero, LABEL_GlowCompose_003A             ## L:859  |     75 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:859  |    *77 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_GlowCompose_003B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_003B             ## L:65   |     78 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |    *80 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_003C:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:81   |     81 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:82   |     82 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:83   |   **85 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  LABEL_GlowCompose_003A:
  beq $t6, $zero, LABEL_GlowCompose_003D             ## L:774  |     86 | if(haloStride != 0) {
  nop                                                ## L:774  |    *88 | if(haloStride != 0) {
  srl $s1, $t4, 1                                    ## L:775  |     89 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:776  |     90 | shape += 4;
  LABEL_GlowCompose_003E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_003E             ## L:65   |     91 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |    *93 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_003F:
  mtc0 $t8, COP0_DMA_SPADDR                          ## L:81   |     94 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:82   |     95 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:83   |   **98 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:778  |     99 | haloRow += haloStride;
  LABEL_GlowCompose_003D:
  beq $t6, $zero, LABEL_GlowCompose_0040             ## L:774  |    100 | if(haloStride != 0) {
  nop                                                ## L:774  |   *102 | if(haloStride != 0) {
  srl $s1, $t4, 1                                    ## L:775  |    103 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:776  |    104 | shape += 4;
  LABEL_GlowCompose_0041:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0041             ## L:65   |    105 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *107 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0042:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:81   |    108 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:82   |    109 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:83   |  **112 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:778  |    113 | haloRow += haloStride;
  LABEL_GlowCompose_0040:
  ori $fp, $zero, %lo(STEPS)                         ## L:862  |    114 | stepAt = STEPS;
  LABEL_GlowCompose_0043:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    115 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0043             ## L:51   |  **118 | asm("## fence");
  nop                                                ## L:51   |   *120 | asm("## fence");
  LABEL_GlowCompose_0044:
  j FetchNextRow                                     ## L:864  |    121 | goto FetchNextRow;
  nop                                                ## L:864  |   *123 | goto FetchNextRow;
  NextHaloRow:
  or $v0, $zero, $t8                                 ## L:868  |    124 | temp = line;
  or $t8, $zero, $t9                                 ## L:869  |    125 | line = below;
  ori $fp, $zero, %lo(STEPS)                         ## L:871  |    126 | stepAt = STEPS;
  beq $t6, $zero, LABEL_GlowCompose_0048             ## L:774  |    127 | if(haloStride != 0) {
  or $t9, $zero, $v0                                 ## L:870  |   *129 | below = temp;
  srl $s1, $t4, 1                                    ## L:775  |    130 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:776  |    131 | shape += 4;
  LABEL_GlowCompose_0046:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0046             ## L:65   |    132 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *134 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0047:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:81   |    135 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:82   |    136 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:83   |  **139 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:778  |    140 | haloRow += haloStride;
  LABEL_GlowCompose_0048:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |   *142 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0048             ## L:51   |  **145 | asm("## fence");
  nop                                                ## L:51   |   *147 | asm("## fence");
  LABEL_GlowCompose_0049:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:876  |    148 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:877  |    149 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  andi $v0, $a2, 65535                               ## L:879  |    150 | temp = strides & 0xFFFF;
  addu $t2, $t2, $v0                                 ## L:880  |    151 | written += temp;
  mtc0 $t4, COP0_DMA_WRITE                           ## L:881  |    152 | set_dma_write(targetShape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  FetchNextRow:
  addiu $t0, $t0, 65535                              ## L:885  |    153 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_GlowCompose_004A             ## L:887  |    154 | if(rowsLeft != 0) {
  llv $v28, 0, 0, $fp                                ## L:886  |   *156 | step.xy = load(stepAt).xy;
  LABEL_GlowCompose_004B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:890  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_004B             ## L:891  |    157 | buffer = there + sourceAt;
  addu $s1, $k1, $sp                                 ## L:891  |   *159 | buffer = there + sourceAt;
  LABEL_GlowCompose_004C:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:893  |    160 | set_dma_addr_rsp(buffer);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  srl $s1, $a2, 16                                   ## L:895  |    161 | buffer = strides >> 16;
  addu $t1, $t1, $s1                                 ## L:896  |    162 | nextSource += buffer;
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:897  |    163 | set_dma_addr_rdram(nextSource);
  mtc0 $t3, COP0_DMA_READ                            ## L:898  |    164 | set_dma_read(sourceShape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  LABEL_GlowCompose_004A:
  addu $s1, $k0, $sp                                 ## L:701  |    165 | u32<$s1> red = here + sourceAt;
  addiu $s3, $s1, 2                                  ## L:702  |    166 | u32<$s3> blue = red + 2;
  addiu $s2, $s1, 1                                  ## L:703  |    167 | u32<$s2> green = red + 1;
  or $s4, $zero, $s1                                 ## L:704  |    168 | u32<$s4> to = red;
  or $s5, $zero, $t8                                 ## L:705  |    169 | u32<$s5> leftAt = line;
  addiu $s6, $t8, 4                                  ## L:706  |    170 | u32<$s6> rightAt = line + 4;
  or $s7, $zero, $t9                                 ## L:707  |    171 | u32<$s7> lowerAt = below;
  vxor $v23, $v00, $v00.e0                           ## L:147  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v22, $v00, $v00.e0                           ## L:147  |    172 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v21, $v00, $v00.e0                           ## L:147  |    173 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lbv $v21, 0, 0, $s3                                ## L:125  |    174 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:125  |    175 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:126  |    176 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:126  |    177 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 8, 16, $s3                               ## L:131  |    178 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:131  |    179 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:132  |    180 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:132  |    181 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  luv $v20, 0, 0, $s5                                ## L:710  |    182 | left = load_vec_u8(leftAt, 0);
  luv $v19, 0, 0, $s6                                ## L:711  |    183 | right = load_vec_u8(rightAt, 0);
  lbv $v23, 0, 0, $s1                                ## L:125  |    184 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:125  |    185 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:126  |    186 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:126  |    187 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 8, 16, $s1                               ## L:131  |    188 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:131  |    189 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:132  |    190 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:132  |    191 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 0, 0, $s2                                ## L:125  |    192 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:125  |    193 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:126  |    194 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:126  |    195 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 8, 16, $s2                               ## L:131  |    196 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:131  |    197 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:132  |    198 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:132  |    199 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  addu $v0, $s4, $t7                                 ## L:714  |    200 | temp = to + span;
  .align 3 # inline-ASM                              ## L:717  |      0 | asm(".align 3");
  LABEL_GlowCompose_004D:
  vmudn $v29, $v21, $v25.e1                          ## L:719  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  suv $v14, 0, -8, $s5                               ## L:719  |   *202 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  vmacf $v29, $v26, $v20.h2                          ## L:720  |      ^ | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:721  |    203 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       second_left(b, blue);
  lbv $v21, 0, 32, $s3                               ## L:137  |      ^ | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 2, 36, $s3                               ## L:137  |    204 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 4, 40, $s3                               ## L:138  |    205 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v21, 6, 44, $s3                               ## L:138  |    206 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v23, $v25.e0                          ## L:722  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  sqv $v13, 0, -16, $s4                              ## L:722  |  **209 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  vmadm $v29, $v26, $v20.h0                          ## L:723  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      second_right(b, blue);
  lbv $v21, 8, 48, $s3                               ## L:143  |    210 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 10, 52, $s3                              ## L:143  |    211 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 12, 56, $s3                              ## L:144  |    212 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v21, 14, 60, $s3                              ## L:144  |    213 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v17, $v27, $v19.h0                          ## L:724  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       second_left(r, red);
  lbv $v23, 0, 32, $s1                               ## L:137  |    214 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 2, 36, $s1                               ## L:137  |    215 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 4, 40, $s1                               ## L:138  |    216 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v23, 6, 44, $s1                               ## L:138  |    217 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v22, $v25.e0                          ## L:725  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            second_right(r, red);
  lbv $v23, 8, 48, $s1                               ## L:143  |    218 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 10, 52, $s1                              ## L:143  |    219 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 12, 56, $s1                              ## L:144  |    220 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v23, 14, 60, $s1                              ## L:144  |    221 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v29, $v26, $v20.h1                          ## L:726  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      second_left(g, green);
  lbv $v22, 0, 32, $s2                               ## L:137  |    222 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 2, 36, $s2                               ## L:137  |    223 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 4, 40, $s2                               ## L:138  |    224 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v22, 6, 44, $s2                               ## L:138  |    225 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadm $v16, $v27, $v19.h1                          ## L:727  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       second_right(g, green);
  lbv $v22, 8, 48, $s2                               ## L:143  |    226 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 10, 52, $s2                              ## L:143  |    227 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 12, 56, $s2                              ## L:144  |    228 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v22, 14, 60, $s2                              ## L:144  |    229 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vlt $v15, $v15, $v25.e3                            ## L:728  |      ^ | sumB = min(sumB, exposure.w);                     lower = load_vec_u8(lowerAt, 0);
  luv $v18, 0, 0, $s7                                ## L:728  |    230 | sumB = min(sumB, exposure.w);                     lower = load_vec_u8(lowerAt, 0);
  vlt $v17, $v17, $v25.e2                            ## L:729  |      ^ | sumR = min(sumR, exposure.z);                     right = load_vec_u8(rightAt, 8);
  luv $v19, 0, 8, $s6                                ## L:729  |    231 | sumR = min(sumR, exposure.z);                     right = load_vec_u8(rightAt, 8);
  vmudm $v29, $v20, $v28.e0                          ## L:730  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  luv $v20, 0, 8, $s5                                ## L:730  |    232 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  vlt $v16, $v16, $v25.e2                            ## L:731  |      ^ | sumG = min(sumG, exposure.z);                     red += 64;
  addiu $s1, $s1, 64                                 ## L:731  |   *234 | sumG = min(sumG, exposure.z);                     red += 64;
  vmadm $v14, $v18, $v28.e1                          ## L:732  |      ^ | asm_op("vmadm", moved, lower, step.y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:732  |    235 | asm_op("vmadm", moved, lower, step.y);            green += 64;
  vor $v29, $v15, $v30.e7                            ## L:733  |      ^ | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  addiu $s3, $s3, 64                                 ## L:733  |    236 | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  vmadn $v29, $v17, $v31.e4                          ## L:734  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  addiu $s4, $s4, 32                                 ## L:734  |    237 | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  vmadn $v13, $v16, $v30.e1                          ## L:735  |      ^ | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmudn $v29, $v21, $v25.e1                          ## L:737  |    238 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  suv $v14, 0, 0, $s5                                ## L:737  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  vmacf $v29, $v26, $v20.h2                          ## L:738  |    239 | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:739  |    240 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       first_left(b, blue);
  lbv $v21, 0, 0, $s3                                ## L:125  |      ^ | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:125  |    241 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:126  |    242 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:126  |    243 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v23, $v25.e0                          ## L:740  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  sqv $v13, 0, -32, $s4                              ## L:740  |  **246 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  vmadm $v29, $v26, $v20.h0                          ## L:741  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      first_right(b, blue);
  lbv $v21, 8, 16, $s3                               ## L:131  |    247 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:131  |    248 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:132  |    249 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:132  |    250 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v17, $v27, $v19.h0                          ## L:742  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       first_left(r, red);
  lbv $v23, 0, 0, $s1                                ## L:125  |    251 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:125  |    252 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:126  |    253 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:126  |    254 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v22, $v25.e0                          ## L:743  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            first_right(r, red);
  lbv $v23, 8, 16, $s1                               ## L:131  |    255 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:131  |    256 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:132  |    257 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:132  |    258 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v29, $v26, $v20.h1                          ## L:744  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      first_left(g, green);
  lbv $v22, 0, 0, $s2                                ## L:125  |    259 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:125  |    260 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:126  |    261 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:126  |    262 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadm $v16, $v27, $v19.h1                          ## L:745  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       first_right(g, green);
  lbv $v22, 8, 16, $s2                               ## L:131  |    263 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:131  |    264 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:132  |    265 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:132  |    266 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vlt $v15, $v15, $v25.e3                            ## L:746  |      ^ | sumB = min(sumB, exposure.w);                     lower = load_vec_u8(lowerAt, 8);
  luv $v18, 0, 8, $s7                                ## L:746  |    267 | sumB = min(sumB, exposure.w);                     lower = load_vec_u8(lowerAt, 8);
  vlt $v17, $v17, $v25.e2                            ## L:747  |      ^ | sumR = min(sumR, exposure.z);                     right = load_vec_u8(rightAt, 16);
  luv $v19, 0, 16, $s6                               ## L:747  |    268 | sumR = min(sumR, exposure.z);                     right = load_vec_u8(rightAt, 16);
  vmudm $v29, $v20, $v28.e0                          ## L:748  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  luv $v20, 0, 16, $s5                               ## L:748  |    269 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  vlt $v16, $v16, $v25.e2                            ## L:749  |      ^ | sumG = min(sumG, exposure.z);                     leftAt += 16;
  addiu $s5, $s5, 16                                 ## L:749  |   *271 | sumG = min(sumG, exposure.z);                     leftAt += 16;
  vmadm $v14, $v18, $v28.e1                          ## L:750  |      ^ | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  addiu $s6, $s6, 16                                 ## L:750  |    272 | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  vor $v29, $v15, $v30.e7                            ## L:751  |      ^ | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  addiu $s7, $s7, 16                                 ## L:751  |    273 | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  vmadn $v29, $v17, $v31.e4                          ## L:752  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $s4, $v0, LABEL_GlowCompose_004D               ## L:754  |    274 | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmadn $v13, $v16, $v30.e1                          ## L:754  |   *276 | asm_op("vmadn", out, sumG, VSHIFT.y);
  LABEL_GlowCompose_004E:
  luv $v18, 0, 0, $s7                                ## L:758  |    277 | lower = load_vec_u8(lowerAt, 0);
  vmudm $v29, $v20, $v28.e0                          ## L:759  |      ^ | asm_op("vmudm", VTEMP, left, step.x);
  suv $v14, 0, -8, $s5                               ## L:760  |    278 | store_vec_u8(moved, leftAt, -8);
  addiu $fp, $fp, 4                                  ## L:761  |    279 | stepAt += 4;
  sqv $v13, 0, -16, $s4                              ## L:762  |   *281 | store(out, to, -16);
  vmadm $v14, $v18, $v28.e1                          ## L:763  |      ^ | asm_op("vmadm", moved, lower, step.y);
  or $v0, $zero, $k0                                 ## L:764  |    282 | temp = here;
  or $k0, $zero, $k1                                 ## L:765  |    283 | here = there;
  or $k1, $zero, $v0                                 ## L:766  |    284 | there = temp;
  suv $v14, 0, 0, $s5                                ## L:767  |    285 | store_vec_u8(moved, leftAt, 0);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $sp, $zero, AddToScene                         ## L:902  |    286 | if(sourceAt != 0) goto AddToScene;
  nop                                                ## L:902  |   *288 | if(sourceAt != 0) goto AddToScene;
  RowDone:
  beq $t0, $zero, LABEL_GlowCompose_0057             ## L:905  |    289 | if(rowsLeft == 0) goto StripDone;
  andi $v0, $fp, 12                                  ## L:904  |   *291 | temp = stepAt & 12;
  beq $v0, $zero, NextHaloRow                        ## L:906  |    292 | if(temp != 0) goto NextRow;
  nop                                                ## L:906  |   *294 | if(temp != 0) goto NextRow;
  j LABEL_GlowCompose_0048                           ## L:906  |    295 | if(temp != 0) goto NextRow;
  nop                                                ## L:906  |   *297 | if(temp != 0) goto NextRow;
  AddToScene:
  andi $s2, $a2, 65535                               ## L:911  |    298 | u32<$s2> at = strides & 0xFFFF;
  beq $t0, $zero, LABEL_GlowCompose_0052             ## L:913  |    299 | if(rowsLeft != 0) queue_read(here, at, targetShape);
  addu $s2, $s2, $t2                                 ## L:912  |   *301 | at += written;
  LABEL_GlowCompose_0053:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0053             ## L:65   |    302 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *304 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0054:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:81   |    305 | set_dma_addr_rsp(buffer);
  mtc0 $s2, COP0_DMA_RAMADDR                         ## L:82   |    306 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:83   |  **309 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  LABEL_GlowCompose_0052:
  addu $s1, $k1, $sp                                 ## L:914  |    310 | u32<$s1> light = there + sourceAt;
  addu $s3, $k1, $t7                                 ## L:915  |    311 | u32<$s3> end = there + span;
  or $s2, $zero, $k1                                 ## L:916  |    312 | at = there;
  lqv $v23, 0, 0, $s2                                ## L:173  |    313 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:173  |    314 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v22, 0, 16, $s2                               ## L:174  |    315 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:174  |    316 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v21, 0, 32, $s2                               ## L:175  |    317 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:175  |    318 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v20, 0, 48, $s2                               ## L:176  |    319 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:176  |    320 | sceneD = load(at, 48); d = load(light, 48);
  .align 3 # inline-ASM                              ## L:177  |      0 | asm(".align 3");
  LABEL_GlowCompose_0055:
  vxor $v15, $v23, $v19.v                            ## L:179  |      ^ | overA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v11, 0, -64, $s2                              ## L:179  |  **323 | overA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v14, $v22, $v18.v                            ## L:180  |      ^ | overB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v10, 0, -48, $s2                              ## L:180  |    324 | overB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v13, $v21, $v17.v                            ## L:181  |      ^ | overC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v09, 0, -32, $s2                              ## L:181  |    325 | overC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v12, $v20, $v16.v                            ## L:182  |      ^ | overD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:182  |    326 | overD = sceneD ^ d;                        store(outD, at, -16);
  vand $v15, $v15, $v24.e2                           ## L:183  |      ^ | overA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:183  |    327 | overA &= masks.z;                          at += 64;
  vand $v14, $v14, $v24.e2                           ## L:184  |      ^ | overB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:184  |    328 | overB &= masks.z;                          light += 64;
  vand $v13, $v13, $v24.e2                           ## L:185  |      ^ | overC &= masks.z;
  vand $v12, $v12, $v24.e2                           ## L:186  |    329 | overD &= masks.z;
  vand $v29, $v23, $v19.v                            ## L:187  |    330 | VTEMP = sceneA & a; asm_op("vmadl", overA, overA, VSHIFT8.x);
  vmadl $v15, $v15, $v31.e0                          ## L:187  |    331 | VTEMP = sceneA & a; asm_op("vmadl", overA, overA, VSHIFT8.x);
  vand $v29, $v22, $v18.v                            ## L:188  |    332 | VTEMP = sceneB & b; asm_op("vmadl", overB, overB, VSHIFT8.x);
  vmadl $v14, $v14, $v31.e0                          ## L:188  |    333 | VTEMP = sceneB & b; asm_op("vmadl", overB, overB, VSHIFT8.x);
  vand $v29, $v21, $v17.v                            ## L:189  |    334 | VTEMP = sceneC & c; asm_op("vmadl", overC, overC, VSHIFT8.x);
  vmadl $v13, $v13, $v31.e0                          ## L:189  |    335 | VTEMP = sceneC & c; asm_op("vmadl", overC, overC, VSHIFT8.x);
  vand $v29, $v20, $v16.v                            ## L:190  |    336 | VTEMP = sceneD & d; asm_op("vmadl", overD, overD, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:190  |    337 | VTEMP = sceneD & d; asm_op("vmadl", overD, overD, VSHIFT8.x);
  vand $v19, $v19, $v24.e0                           ## L:192  |    338 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v18, $v18, $v24.e0                           ## L:192  |    339 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v17, $v17, $v24.e0                           ## L:192  |    340 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v16, $v16, $v24.e0                           ## L:192  |    341 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v15, $v15, $v24.e1                           ## L:195  |    342 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v14, $v14, $v24.e1                           ## L:195  |    343 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v13, $v13, $v24.e1                           ## L:195  |    344 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v12, $v12, $v24.e1                           ## L:195  |    345 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vmudl $v15, $v15, $v31.e3                          ## L:196  |    346 | asm_op("vmudl", overA, overA, VSHIFT8.w); asm_op("vmudl", overB, overB, VSHIFT8.w);
  vmudl $v14, $v14, $v31.e3                          ## L:196  |    347 | asm_op("vmudl", overA, overA, VSHIFT8.w); asm_op("vmudl", overB, overB, VSHIFT8.w);
  vmudl $v13, $v13, $v31.e3                          ## L:197  |    348 | asm_op("vmudl", overC, overC, VSHIFT8.w); asm_op("vmudl", overD, overD, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:197  |    349 | asm_op("vmudl", overC, overC, VSHIFT8.w); asm_op("vmudl", overD, overD, VSHIFT8.w);
  vaddc $v29, $v23, $v19.v                           ## L:199  |    350 | VTEMP = sceneA + a;
  vmadn $v11, $v15, $v24.e3                          ## L:200  |    351 | asm_op("vmadn", outA, overA, masks.w);     a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:200  |      ^ | asm_op("vmadn", outA, overA, masks.w);     a = load(light, 0);
  vaddc $v29, $v22, $v18.v                           ## L:201  |    352 | VTEMP = sceneB + b;                        sceneA = load(at, 0);
  lqv $v23, 0, 0, $s2                                ## L:201  |      ^ | VTEMP = sceneB + b;                        sceneA = load(at, 0);
  vmadn $v10, $v14, $v24.e3                          ## L:202  |    353 | asm_op("vmadn", outB, overB, masks.w);     b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:202  |      ^ | asm_op("vmadn", outB, overB, masks.w);     b = load(light, 16);
  vaddc $v29, $v21, $v17.v                           ## L:203  |    354 | VTEMP = sceneC + c;                        sceneB = load(at, 16);
  lqv $v22, 0, 16, $s2                               ## L:203  |      ^ | VTEMP = sceneC + c;                        sceneB = load(at, 16);
  vmadn $v09, $v13, $v24.e3                          ## L:204  |    355 | asm_op("vmadn", outC, overC, masks.w);     c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:204  |      ^ | asm_op("vmadn", outC, overC, masks.w);     c = load(light, 32);
  vaddc $v29, $v20, $v16.v                           ## L:205  |    356 | VTEMP = sceneD + d;                        sceneC = load(at, 32);
  lqv $v21, 0, 32, $s2                               ## L:205  |      ^ | VTEMP = sceneD + d;                        sceneC = load(at, 32);
  vmadn $v08, $v12, $v24.e3                          ## L:206  |    357 | asm_op("vmadn", outD, overD, masks.w);     d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:206  |      ^ | asm_op("vmadn", outD, overD, masks.w);     d = load(light, 48);
  vmudn $v15, $v15, $v24.e4                          ## L:207  |    358 | overA *= masks.X;                          sceneD = load(at, 48);
  lqv $v20, 0, 48, $s2                               ## L:207  |      ^ | overA *= masks.X;                          sceneD = load(at, 48);
  vmudn $v14, $v14, $v24.e4                          ## L:208  |    359 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vmudn $v13, $v13, $v24.e4                          ## L:208  |    360 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vmudn $v12, $v12, $v24.e4                          ## L:208  |    361 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vor $v11, $v11, $v15.v                             ## L:209  |    362 | outA |= overA; outB |= overB; outC |= overC;
  vor $v10, $v10, $v14.v                             ## L:209  |    363 | outA |= overA; outB |= overB; outC |= overC;
  vor $v09, $v09, $v13.v                             ## L:209  |    364 | outA |= overA; outB |= overB; outC |= overC;
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_GlowCompose_0055               ## L:211  |      ^ | outD |= overD;
  vor $v08, $v08, $v12.v                             ## L:211  |   *366 | outD |= overD;
  LABEL_GlowCompose_0056:
  sqv $v11, 0, -64, $s2                              ## L:213  |    367 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v10, 0, -48, $s2                              ## L:213  |    368 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v09, 0, -32, $s2                              ## L:213  |    369 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:213  |    370 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  j RowDone                                          ## L:919  |    371 | goto RowDone;
  nop                                                ## L:919  |   *373 | goto RowDone;
  LABEL_GlowCompose_0057:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:65   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0057             ## L:65   |    374 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:65   |   *376 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0058:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:89   |    377 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:90   |    378 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:91   |  **381 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:923  |    382 | temp = size >> 16;
  bne $v0, $zero, ComposeStrip                       ## L:924  |    383 | if(temp != 0) goto ComposeStrip;
  nop                                                ## L:924  |   *385 | if(temp != 0) goto ComposeStrip;
  LABEL_GlowCompose_005A:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:57   |    386 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:51   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_005A             ## L:51   |  **389 | asm("## fence");
  nop                                                ## L:51   |   *391 | asm("## fence");
  LABEL_GlowCompose_005B:
  j RSPQ_Loop                                        ## L:52   |    392 | }
  nop                                                ## L:52   |   *394 | }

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