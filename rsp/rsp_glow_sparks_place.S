## rspasm stamp: source=14296b91 assembly=30776262
## Auto-generated file, transpiled with RSPL
#define HEAD_ROW_BYTES 88
#define TWO_HEAD_ROWS 176
#define HEAD_TABLE_BYTES 2112
#define WINDOW_ROW 96
#define CENTRE_X spark.x
#define CENTRE_Y spark.y
#define SCALE_X spark.z
#define SCALE_Y spark.w
#define TINT_RED spark.X
#define GREEN_LESS_RED spark.Y
#define BLUE_LESS_GREEN spark.Z
#define NEAREST_DEPTH spark.W
#define RECORD_STRIP_BYTES 0
#define RECORD_TEXELS 4
#define RECORD_LINK 16
#define RECORD_AT 20
#define RECORD_FIRST_ROW 22
#define RECORD_END_ROW 24
#define RECORD_ROWS_BELOW 26
#define RECORD_STRIPS 28
#define RECORD_STRIPS_LEFT 29
#define RECORD_KIND 30
#define RECORD_BYTES 32
#define GROUP_BYTES 128
#define GROUP_RECORD_BYTES 256
#define SPARKS panel.x
#define STRIP_BYTES panel.y
#define SHEET_UPPER panel.z
#define SHEET_LOWER panel:ufract.w
#define ORIGIN_X panel.X
#define ORIGIN_Y panel.Y
#define WIDTH panel.Z
#define HEIGHT panel.W
#define BAND_ROWS options.x
#define BANDS_A_ROW options.y
#define GAIN options.z
#define SOFT_KIND options.w
#define FRAME_RADIUS_X options.X
#define FRAME_RADIUS_Y options.Y
#define FRAMES options.Z
#define FRAME_BYTES options.W
#define SMALLEST_RADIUS k.x
#define STEADY_RADIUS k.y
#define HARD_RADIUS k.z
#define FARTHEST k.w
#define BYTE_TO_FRACTION k.X
#define BYTE k.Y
#define HEAD_ROW k.Z
#define WINDOW_ROW_BYTES k.W
#define THREE k2.x
#define FIFTEEN k2.y
#define SEVEN k2.z
#define TEXEL_ROW_BYTES k2:ufract.w
#define FULL k2.X
#define NO_LIST k2.Y
#define TEXTURE_KIND k2.Z
#define TEXTURE_LEFT k2.W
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
    RSPQ_DefineCommand GlowSparksPlace, 48
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    CONSTANTS: .half 18, 25, 48, 16383, 257, 255, 88, 96
    .align 4
    MORE_CONSTANTS: .half 3, 15, 7, 24, 32767, 2112, 65534, 65504
    .align 4
    LANES: .half 0, 1, 2, 3, 4, 5, 6, 7
    .align 4
    SCREEN_DEPTH: .half 0, 0, 0, 0, 6, 8192, 0, 16384

.bss
  TEMP_STATE_MEM_START:
    .align 4
    SPARKS_IN: .ds.b 128
    RECORDS_OUT: .ds.b 256
    TRANSPOSING: .ds.b 144
    .align 1
    CAMERA: .ds.b 80
    HEADS: .ds.b 2112
    .align 2
    UNSEEN_HEAD: .ds.b 16
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

GlowSparksPlace:
  lw $t0, %lo(RSPQ_DMEM_BUFFER) - 32($gp)
  lw $t1, %lo(RSPQ_DMEM_BUFFER) - 28($gp)
  lw $t2, %lo(RSPQ_DMEM_BUFFER) - 24($gp)
  lw $t3, %lo(RSPQ_DMEM_BUFFER) - 20($gp)
  lw $t4, %lo(RSPQ_DMEM_BUFFER) - 16($gp)
  lw $t5, %lo(RSPQ_DMEM_BUFFER) - 12($gp)
  lw $t6, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  lw $t7, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  sra $s0, $t0, 16                                   ## L:356  |      9 | s32<$s0> bytesToRead = counts >> 16;
  andi $s1, $t5, 1                                   ## L:357  |     10 | u32<$s1> testsDepth = gain & 1;
  ori $k0, $zero, %lo(SPARKS_IN)                     ## L:359  |     11 | inAt = SPARKS_IN;
  ori $k1, $zero, %lo(RECORDS_OUT)                   ## L:360  |     12 | outAt = RECORDS_OUT;
  ori $sp, $zero, %lo(TRANSPOSING)                   ## L:361  |     13 | scratch = TRANSPOSING;
  sw $t0, 0($k1)                                     ## L:362  |     14 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t1, 4($k1)                                     ## L:362  |     15 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t2, 8($k1)                                     ## L:362  |     16 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t3, 12($k1)                                    ## L:362  |     17 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t4, 16($k1)                                    ## L:363  |     18 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t5, 20($k1)                                    ## L:363  |     19 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t6, 24($k1)                                    ## L:363  |     20 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t7, 28($k1)                                    ## L:363  |     21 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  lqv $v01, 0, 0, $k1                                ## L:365  |     22 | panel = load(outAt, 0);
  lqv $v02, 0, 16, $k1                               ## L:366  |     23 | options = load(outAt, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:367  |     24 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:367  |     25 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANES)                         ## L:368  |     26 | remaining = load(LANES);
  lqv $v05, 0, 0, $at                                ## L:368  |     27 | remaining = load(LANES);
  vmudn $v29, $v00, $v00.v                           ## L:178  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:179  |     28 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  vxor $v04, $v00, $v30.e7                           ## L:370  |     29 | ones = 1;
  vsub $v05, $v00, $v05.v                            ## L:371  |    *31 | remaining:sint = VZERO - remaining;
  vadd $v05, $v05, $v01.e0                           ## L:372  |  ***35 | remaining:sint = remaining + panel.x;
  sll $s0, $s0, 4                                    ## L:373  |      ^ | bytesToRead <<= 4;
  LABEL_GlowSparksPlace_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:124  |     36 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_0001         ## L:118  |   **39 | asm("## fence");
  nop                                                ## L:118  |    *41 | asm("## fence");
  LABEL_GlowSparksPlace_0002:
  blez $s0, LABEL_GlowSparksPlace_0003               ## L:310  |     42 | if(bytesToRead > 0) {
  addiu $s7, $zero, 127                              ## L:309  |    *44 | u32 length = 128 - 1;
  slti $at, $s0, 128                                 ## L:311  |     45 | if(bytesToRead < 128) length = bytesToRead - 1;
  beq $at, $zero, LABEL_GlowSparksPlace_0004         ## L:311  |     46 | if(bytesToRead < 128) length = bytesToRead - 1;
  nop                                                ## L:311  |    *48 | if(bytesToRead < 128) length = bytesToRead - 1;
  addiu $s7, $s0, 65535                              ## L:311  |     49 | if(bytesToRead < 128) length = bytesToRead - 1;
  LABEL_GlowSparksPlace_0004:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:148  |     50 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:149  |     51 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:150  |   **54 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0003:
  addiu $s0, $s0, 65408                              ## L:314  |     55 | bytesToRead -= 128;
  addiu $a0, $a0, 128                                ## L:315  |     56 | sparks += 128;
  ori $s7, $zero, %lo(CAMERA)                        ## L:378  |     57 | u32 at = CAMERA;
  addiu $s6, $zero, 79                               ## L:379  |     58 | u32 length = 79;
  ori $at, $zero, %lo(SCREEN_DEPTH)                  ## L:380  |     59 | vec16 format = load(SCREEN_DEPTH);
  lqv $v28, 0, 0, $at                                ## L:380  |     60 | vec16 format = load(SCREEN_DEPTH);
  sqv $v28, 0, 64, $s7                               ## L:381  |  ***64 | store(format, at, 64);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $a3, $zero, LABEL_GlowSparksPlace_0005         ## L:383  |     65 | if(camera != 0) queue_read(at, camera, length);
  nop                                                ## L:383  |    *67 | if(camera != 0) queue_read(at, camera, length);
  LABEL_GlowSparksPlace_0006:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:132  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_0006         ## L:132  |     68 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:132  |    *70 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_0007:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:148  |     71 | set_dma_addr_rsp(buffer);
  mtc0 $a3, COP0_DMA_RAMADDR                         ## L:149  |     72 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:150  |   **75 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0005:
  sra $v0, $a2, 24                                   ## L:387  |     76 | temp = heads >> 24;
  addiu $s6, $zero, 2111                             ## L:388  |     77 | length = 2112 - 1;
  bne $v0, $zero, LABEL_GlowSparksPlace_0008         ## L:389  |     78 | if(temp == 0) {
  ori $s7, $zero, %lo(HEADS)                         ## L:386  |    *80 | at = HEADS;
  LABEL_GlowSparksPlace_000A:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:132  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_000A         ## L:132  |     81 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:132  |    *83 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_000B:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:148  |     84 | set_dma_addr_rsp(buffer);
  mtc0 $a2, COP0_DMA_RAMADDR                         ## L:149  |     85 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:150  |   **88 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $zero, $zero, LABEL_GlowSparksPlace_000E       ## L:118  |     89 | asm("## fence");
  nop                                                ## L:118  |    *91 | asm("## fence");
  LABEL_GlowSparksPlace_0008:
  addiu $s6, $s7, 2112                               ## L:392  |     92 | length = at + 2112;
  LABEL_GlowSparksPlace_000C:
  sqv $v00, 0, 0, $s7                                ## L:394  |     93 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 16, $s7                               ## L:394  |     94 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 32, $s7                               ## L:394  |     95 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  addiu $s7, $s7, 64                                 ## L:395  |     96 | at += 64;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  bne $s7, $s6, LABEL_GlowSparksPlace_000C           ## L:397  |     97 | store(VZERO, at, -16);
  sqv $v00, 0, -16, $s7                              ## L:397  |    *99 | store(VZERO, at, -16);
  LABEL_GlowSparksPlace_000E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:124  |    100 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_000E         ## L:118  |  **103 | asm("## fence");
  nop                                                ## L:118  |   *105 | asm("## fence");
  NextGroup:
  lqv $v08, 0, 0, $k0                                ## L:406  |    106 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v09, 0, 16, $k0                               ## L:406  |    107 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v10, 0, 32, $k0                               ## L:406  |    108 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v11, 0, 48, $k0                               ## L:406  |    109 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v12, 0, 64, $k0                               ## L:407  |    110 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v13, 0, 80, $k0                               ## L:407  |    111 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v14, 0, 96, $k0                               ## L:407  |    112 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v15, 0, 112, $k0                              ## L:407  |    113 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  blez $s0, LABEL_GlowSparksPlace_0010               ## L:310  |    114 | if(bytesToRead > 0) {
  addiu $s7, $zero, 127                              ## L:309  |   *116 | u32 length = 128 - 1;
  slti $at, $s0, 128                                 ## L:311  |    117 | if(bytesToRead < 128) length = bytesToRead - 1;
  beq $at, $zero, LABEL_GlowSparksPlace_0011         ## L:311  |    118 | if(bytesToRead < 128) length = bytesToRead - 1;
  nop                                                ## L:311  |   *120 | if(bytesToRead < 128) length = bytesToRead - 1;
  addiu $s7, $s0, 65535                              ## L:311  |    121 | if(bytesToRead < 128) length = bytesToRead - 1;
  LABEL_GlowSparksPlace_0011:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:148  |    122 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:149  |    123 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:150  |  **126 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0010:
  addiu $s0, $s0, 65408                              ## L:314  |    127 | bytesToRead -= 128;
  addiu $a0, $a0, 128                                ## L:315  |    128 | sparks += 128;
  stv $v08, 2, 16, $sp                               ## L:410  |    129 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 4, 32, $sp                               ## L:410  |    130 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 6, 48, $sp                               ## L:410  |    131 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 8, 64, $sp                               ## L:410  |    132 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 10, 80, $sp                              ## L:410  |    133 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 12, 96, $sp                              ## L:410  |    134 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 14, 112, $sp                             ## L:410  |    135 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 14, 16, $sp                              ## L:410  |    136 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 12, 32, $sp                              ## L:410  |    137 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 10, 48, $sp                              ## L:410  |    138 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 8, 64, $sp                               ## L:410  |    139 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 6, 80, $sp                               ## L:410  |    140 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 4, 96, $sp                               ## L:410  |    141 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 2, 112, $sp                              ## L:410  |    142 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  vor $v06, $v00, $v05                               ## L:412  |      ^ | shows = remaining;
  vsub $v05, $v05, $v30.e4                           ## L:413  |    143 | remaining:sint = remaining - 8;
  vmudl $v11, $v11, $v31.e0                          ## L:414  |  **146 | radiusX = radiusX >>> 1;
  vmudl $v12, $v12, $v31.e0                          ## L:415  |    147 | radiusY = radiusY >>> 1;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $a3, $zero, LABEL_GlowSparksPlace_0013         ## L:417  |      ^ | if(camera != 0) { project(); }
  nop                                                ## L:417  |   *149 | if(camera != 0) { project(); }
  ori $s7, $zero, %lo(CAMERA)                        ## L:218  |    150 | u32 cameraAt = CAMERA;
  lqv $v07, 0, 48, $s7                               ## L:219  |    151 | row = load(cameraAt, 48);
  lqv $v28, 0, 32, $s7                               ## L:220  | ***155 | other = load(cameraAt, 32);
  vmudm $v29, $v08, $v07.e4                          ## L:189  |      ^ | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v07.e5                          ## L:190  |    156 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v07.e6                          ## L:191  |    157 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v07.e7                          ## L:192  |    158 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v07.e0                          ## L:193  |    159 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v07.e1                          ## L:194  |    160 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v07.e2                          ## L:195  |    161 | VTEMP = z:sint +* row.z;
  vmadh $v22, $v04, $v07.e3                          ## L:196  |    162 | product:sint = ones:sint +* row.w;
  vmadn $v23, $v00, $v00.v                           ## L:197  |    163 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v07, 0, 0, $s7                                ## L:221  |      ^ | multiply_row(w, row);           row = load(cameraAt, 0);
  vmudm $v29, $v08, $v28.e4                          ## L:189  |    164 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v28.e5                          ## L:190  |    165 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v28.e6                          ## L:191  |    166 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v28.e7                          ## L:192  |    167 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v28.e0                          ## L:193  |    168 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v28.e1                          ## L:194  |    169 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v28.e2                          ## L:195  |    170 | VTEMP = z:sint +* row.z;
  vmadh $v20, $v04, $v28.e3                          ## L:196  |    171 | product:sint = ones:sint +* row.w;
  vmadn $v21, $v00, $v00.v                           ## L:197  |    172 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v28, 0, 16, $s7                               ## L:222  |      ^ | multiply_row(nearness, other);  other = load(cameraAt, 16);
  vmudl $v27, $v23, $v31.e7                          ## L:223  |    173 | work = w >> 8;
  vmadm $v26, $v22, $v31.e7                          ## L:223  |    174 | work = w >> 8;
  vmadn $v27, $v00, $v00                             ## L:223  |    175 | work = w >> 8;
  vmudm $v29, $v08, $v07.e4                          ## L:189  |    176 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v07.e5                          ## L:190  |    177 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v07.e6                          ## L:191  |    178 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v07.e7                          ## L:192  |    179 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v07.e0                          ## L:193  |    180 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v07.e1                          ## L:194  |    181 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v07.e2                          ## L:195  |    182 | VTEMP = z:sint +* row.z;
  vmadh $v16, $v04, $v07.e3                          ## L:196  |    183 | product:sint = ones:sint +* row.w;
  vmadn $v17, $v00, $v00.v                           ## L:197  |    184 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v07, 0, 64, $s7                               ## L:224  |      ^ | multiply_row(across, row);      row = load(cameraAt, 64);
  vmudm $v29, $v08, $v28.e4                          ## L:189  |    185 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v28.e5                          ## L:190  |    186 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v28.e6                          ## L:191  |    187 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v28.e7                          ## L:192  |    188 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v28.e0                          ## L:193  |    189 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v28.e1                          ## L:194  |    190 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v28.e2                          ## L:195  |    191 | VTEMP = z:sint +* row.z;
  vmadh $v18, $v04, $v28.e3                          ## L:196  |    192 | product:sint = ones:sint +* row.w;
  vmadn $v19, $v00, $v00.v                           ## L:197  |    193 | product:ufract = VZERO:ufract +* VZERO:sint;
  vrcph $v24.e0, $v26.e0                             ## L:226  |    194 | inverse = invert_half(work);
  vrcpl $v25.e0, $v27.e0                             ## L:226  |    195 | inverse = invert_half(work);
  vrcph $v24.e0, $v26.e1                             ## L:226  |    196 | inverse = invert_half(work);
  vrcpl $v25.e1, $v27.e1                             ## L:226  |    197 | inverse = invert_half(work);
  vrcph $v24.e1, $v26.e2                             ## L:226  |    198 | inverse = invert_half(work);
  vrcpl $v25.e2, $v27.e2                             ## L:226  |    199 | inverse = invert_half(work);
  vrcph $v24.e2, $v26.e3                             ## L:226  |    200 | inverse = invert_half(work);
  vrcpl $v25.e3, $v27.e3                             ## L:226  |    201 | inverse = invert_half(work);
  vrcph $v24.e3, $v26.e4                             ## L:226  |    202 | inverse = invert_half(work);
  vrcpl $v25.e4, $v27.e4                             ## L:226  |    203 | inverse = invert_half(work);
  vrcph $v24.e4, $v26.e5                             ## L:226  |    204 | inverse = invert_half(work);
  vrcpl $v25.e5, $v27.e5                             ## L:226  |    205 | inverse = invert_half(work);
  vrcph $v24.e5, $v26.e6                             ## L:226  |    206 | inverse = invert_half(work);
  vrcpl $v25.e6, $v27.e6                             ## L:226  |    207 | inverse = invert_half(work);
  vrcph $v24.e6, $v26.e7                             ## L:226  |    208 | inverse = invert_half(work);
  vrcpl $v25.e7, $v27.e7                             ## L:226  |    209 | inverse = invert_half(work);
  vrcph $v24.e7, $v00.e7                             ## L:226  |    210 | inverse = invert_half(work);
  vsubc $v27, $v23, $v21.v                           ## L:229  |    211 | work = w - nearness;
  vsub $v26, $v22, $v20.v                            ## L:229  |    212 | work = w - nearness;
  vxor $v28, $v08, $v31.e0                           ## L:230  |    213 | other = x ^ VSHIFT8.x;
  vlt $v06, $v06, $v22                               ## L:231  |    214 | shows = min(shows, w:sint);
  vge $v29, $v20, $v00.e0                            ## L:232  |    215 | VTEMP = nearness:sint >= 0;
  vmrg $v06, $v06, $v00                              ## L:233  |  **218 | shows = select(shows, VZERO);
  vge $v29, $v26, $v00.e0                            ## L:234  |    219 | VTEMP = work:sint >= 0;
  vmrg $v06, $v06, $v00                              ## L:235  |  **222 | shows = select(shows, VZERO);
  vne $v29, $v28, $v00.e0                            ## L:236  |    223 | VTEMP = other != 0;
  vmrg $v06, $v06, $v00                              ## L:237  |  **226 | shows = select(shows, VZERO);
  vmudl $v29, $v23, $v25.v                           ## L:239  |    227 | w *= inverse;
  vmadm $v29, $v22, $v25.v                           ## L:239  |    228 | w *= inverse;
  vmadn $v23, $v23, $v24.v                           ## L:239  |    229 | w *= inverse;
  vmadh $v22, $v22, $v24.v                           ## L:239  |    230 | w *= inverse;
  vmudl $v29, $v17, $v25.v                           ## L:240  |    231 | across *= inverse;
  vmadm $v29, $v16, $v25.v                           ## L:240  |    232 | across *= inverse;
  vmadn $v17, $v17, $v24.v                           ## L:240  |    233 | across *= inverse;
  vmadh $v16, $v16, $v24.v                           ## L:240  |    234 | across *= inverse;
  vmudl $v29, $v19, $v25.v                           ## L:241  |    235 | down *= inverse;
  vmadm $v29, $v18, $v25.v                           ## L:241  |    236 | down *= inverse;
  vmadn $v19, $v19, $v24.v                           ## L:241  |    237 | down *= inverse;
  vmadh $v18, $v18, $v24.v                           ## L:241  |    238 | down *= inverse;
  vmudl $v29, $v21, $v25.v                           ## L:242  |    239 | nearness *= inverse;
  vmadm $v29, $v20, $v25.v                           ## L:242  |    240 | nearness *= inverse;
  vmadn $v21, $v21, $v24.v                           ## L:242  |    241 | nearness *= inverse;
  vmadh $v20, $v20, $v24.v                           ## L:242  |    242 | nearness *= inverse;
  vmudl $v28, $v23, $v31.e7                          ## L:243  |    243 | other = w << 8;
  vmadn $v28, $v22, $v31.e7                          ## L:243  |    244 | other = w << 8;
  vmudm $v29, $v11, $v07.e1                          ## L:244  |    245 | VTEMP = radiusX:sint * row:ufract.y;
  vmadh $v22, $v11, $v07.e0                          ## L:245  |    246 | w:sint = radiusX:sint +* row.x;
  vmadn $v23, $v00, $v00.v                           ## L:246  |    247 | w:ufract = VZERO:ufract +* VZERO:sint;
  vmudm $v29, $v12, $v07.e3                          ## L:247  |    248 | VTEMP = radiusY:sint * row:ufract.w;
  vmadh $v26, $v12, $v07.e2                          ## L:248  |    249 | work:sint = radiusY:sint +* row.z;
  vmadn $v27, $v00, $v00.v                           ## L:249  |    250 | work:ufract = VZERO:ufract +* VZERO:sint;
  vxor $v28, $v28, $v31.e0                           ## L:250  |    251 | other ^= VSHIFT8.x;
  vmudl $v29, $v23, $v25.v                           ## L:251  |    252 | w *= inverse;
  vmadm $v29, $v22, $v25.v                           ## L:251  |    253 | w *= inverse;
  vmadn $v23, $v23, $v24.v                           ## L:251  |    254 | w *= inverse;
  vmadh $v22, $v22, $v24.v                           ## L:251  |    255 | w *= inverse;
  vmudl $v29, $v27, $v25.v                           ## L:252  |    256 | work *= inverse;
  vmadm $v29, $v26, $v25.v                           ## L:252  |    257 | work *= inverse;
  vmadn $v27, $v27, $v24.v                           ## L:252  |    258 | work *= inverse;
  vmadh $v26, $v26, $v24.v                           ## L:252  |    259 | work *= inverse;
  vmudn $v29, $v17, $v31.e7                          ## L:203  |    260 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v08, $v16, $v31.e7                          ## L:204  |    261 | quotient = product:sint +* 256;
  vmudn $v29, $v19, $v31.e7                          ## L:203  |    262 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v09, $v18, $v31.e7                          ## L:204  |    263 | quotient = product:sint +* 256;
  vmudn $v29, $v21, $v31.e7                          ## L:203  |    264 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v10, $v20, $v31.e7                          ## L:204  |    265 | quotient = product:sint +* 256;
  vmudn $v29, $v23, $v31.e7                          ## L:203  |    266 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v11, $v22, $v31.e7                          ## L:204  |    267 | quotient = product:sint +* 256;
  vmudn $v29, $v27, $v31.e7                          ## L:203  |    268 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v12, $v26, $v31.e7                          ## L:204  |    269 | quotient = product:sint +* 256;
  vmulf $v16, $v08, $v28.v                           ## L:261  |    270 | a:sfract = x * other;
  vmulf $v17, $v09, $v28.v                           ## L:262  |    271 | b:sfract = y * other;
  vmulf $v18, $v10, $v28.v                           ## L:263  |    272 | c:sfract = z * other;
  vmulf $v19, $v11, $v28.v                           ## L:264  |    273 | d:sfract = radiusX * other;
  vmulf $v20, $v12, $v28.v                           ## L:265  |    274 | e:sfract = radiusY * other;
  vsub $v08, $v08, $v16.v                            ## L:266  |    275 | x:sint = x - a;
  vsub $v09, $v09, $v17.v                            ## L:267  |    276 | y:sint = y - b;
  vsub $v10, $v10, $v18.v                            ## L:268  |    277 | z:sint = z - c;
  vsub $v11, $v11, $v19.v                            ## L:269  |    278 | radiusX:sint = radiusX - d;
  vsub $v12, $v12, $v20.v                            ## L:270  |    279 | radiusY:sint = radiusY - e;
  vmudm $v08, $v08, $v31.e2                          ## L:271  |    280 | x >>= 3;
  vmudm $v09, $v09, $v31.e2                          ## L:272  |    281 | y >>= 3;
  vmudn $v10, $v10, $v30.e6                          ## L:273  |    282 | z *= 2;
  vnor $v10, $v10, $v00.v                            ## L:274  | ***286 | z = ~z;
  LABEL_GlowSparksPlace_0013:
  beq $s1, $zero, LABEL_GlowSparksPlace_0014         ## L:428  |      ^ | if(testsDepth != 0) { find_nearest_depth(nearest); }
  vxor $v23, $v00, $v00.e0                           ## L:427  |   *288 | vec16<$v23> nearest = 0;
  ori $s7, $zero, %lo(CAMERA)                        ## L:284  |    289 | u32 formatAt = CAMERA;
  lhu $s6, 72($s7)                                   ## L:285  |    290 | s32 steps:u16 = load(formatAt, 72);
  lqv $v28, 0, 64, $s7                               ## L:286  |    291 | format = load(formatAt, 64);
  vor $v23, $v00, $v28.e6                            ## L:287  | ***295 | nearest = format.Z;
  LABEL_GlowSparksPlace_0015:
  beq $s6, $zero, LABEL_GlowSparksPlace_0016         ## L:288  |      ^ | while(steps != 0) {
  nop                                                ## L:288  |   *297 | while(steps != 0) {
  vmudn $v27, $v10, $v30.e6                          ## L:289  |    298 | doubled = z * 2;
  vaddc $v26, $v23, $v28.e5                          ## L:290  |    299 | stepped = nearest + format.Y;
  vlt $v29, $v10, $v00.e0                            ## L:291  |    300 | VTEMP = z < 0;                steps -= 1;
  vmrg $v10, $v27, $v10                              ## L:292  |   *302 | z = select(doubled, z);
  vmrg $v23, $v26, $v23                              ## L:293  |    303 | nearest = select(stepped, nearest);
  j LABEL_GlowSparksPlace_0015                       ## L:293  |      ^ | nearest = select(stepped, nearest);
  addiu $s6, $s6, 65535                              ## L:291  |   *305 | VTEMP = z < 0;                steps -= 1;
  LABEL_GlowSparksPlace_0016:
  vmudn $v29, $v23, $v30.e7                          ## L:295  |   *307 | VTEMP = nearest * 1;
  vmadl $v23, $v10, $v28.e7                          ## L:296  |    308 | asm_op("vmadl", nearest, z, format.W);
  vmudl $v23, $v23, $v31.e1                          ## L:298  | ***312 | nearest = nearest >>> 2;
  vadd $v23, $v23, $v30.e7                           ## L:299  | ***316 | nearest:sint = nearest + 1;
  vlt $v23, $v23, $v03.e3                            ## L:300  | ***320 | nearest = min(nearest, k.w);
  vmudn $v23, $v23, $v30.e5                          ## L:301  | ***324 | nearest *= 4;
  LABEL_GlowSparksPlace_0014:
  ori $at, $zero, %lo(MORE_CONSTANTS)                ## L:430  |      ^ | vec16<$v07> k2 = load(MORE_CONSTANTS);
  lqv $v07, 0, 0, $at                                ## L:430  |    325 | vec16<$v07> k2 = load(MORE_CONSTANTS);
  vne $v29, $v15, $v00.e0                            ## L:432  |      ^ | VTEMP = shape != 0;
  cfc2 $s2, $vcc                                     ## L:433  |    326 | isShaped = get_vcc();
  vsub $v16, $v08, $v01.e4                           ## L:434  |      ^ | centreX:sint = x - panel.X;
  vsub $v17, $v09, $v01.e5                           ## L:435  |    327 | centreY:sint = y - panel.Y;
  vor $v28, $v00, $v02.e3                            ## L:436  |    328 | kind = options.w;
  vxor $v26, $v00, $v00.e0                           ## L:443  |    329 | vec16<$v26> left = 0;
  vlt $v11, $v11, $v31.e6                            ## L:445  |    330 | radiusX = min(radiusX, VSHIFT8.Z);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0017         ## L:448  |      ^ | if(isShaped != 0) {
  vlt $v12, $v12, $v31.e6                            ## L:447  |   *332 | radiusY = min(radiusY, VSHIFT8.Z);
  vlt $v10, $v11, $v12                               ## L:449  | ***336 | c = min(radiusX, radiusY);
  vlt $v08, $v11, $v30.e3                            ## L:450  |    337 | a = min(radiusX, VSHIFT.w);
  vlt $v09, $v12, $v30.e3                            ## L:451  |    338 | b = min(radiusY, VSHIFT.w);
  vmudm $v24, $v10, $v31.e4                          ## L:452  |   *340 | d = c >> 5;
  vadd $v08, $v08, $v11.v                            ## L:453  |    341 | a:sint = a + radiusX;
  vadd $v09, $v09, $v12.v                            ## L:454  |    342 | b:sint = b + radiusY;
  vlt $v29, $v10, $v03.e2                            ## L:455  |    343 | VTEMP = c < k.z;
  vmrg $v24, $v28, $v24                              ## L:456  |    344 | d = select(kind, d);
  vmrg $v08, $v08, $v11                              ## L:457  |    345 | a = select(a, radiusX);
  vmrg $v09, $v09, $v12                              ## L:458  |    346 | b = select(b, radiusY);
  vlt $v08, $v08, $v31.e6                            ## L:459  |  **349 | a = min(a, VSHIFT8.Z);
  vlt $v09, $v09, $v31.e6                            ## L:460  |    350 | b = min(b, VSHIFT8.Z);
  veq $v29, $v15, $v30.e7                            ## L:461  |    351 | VTEMP = shape == 1;
  vmrg $v28, $v24, $v28                              ## L:462  |    352 | kind = select(d, kind);
  vmrg $v11, $v08, $v11                              ## L:463  |    353 | radiusX = select(a, radiusX);
  vmrg $v12, $v09, $v12                              ## L:464  |    354 | radiusY = select(b, radiusY);
  LABEL_GlowSparksPlace_0017:
  vmudn $v08, $v11, $v07.e0                          ## L:468  |  **357 | a = radiusX * k2.x;
  vmudn $v09, $v12, $v07.e0                          ## L:469  |    358 | b = radiusY * k2.x;
  vge $v24, $v11, $v03.e1                            ## L:470  |    359 | d = max(radiusX, k.y);
  vge $v25, $v12, $v03.e1                            ## L:471  |    360 | e = max(radiusY, k.y);
  vlt $v08, $v08, $v03.e0                            ## L:472  |    361 | a = min(a, k.x);
  vlt $v09, $v09, $v03.e0                            ## L:473  |    362 | b = min(b, k.x);
  vand $v27, $v14, $v03.e5                           ## L:474  |    363 | brightness = blueAlpha & k.Y;
  vmudl $v20, $v13, $v31.e7                          ## L:475  |    364 | red = redGreen >>> 8;
  vge $v08, $v08, $v11                               ## L:476  |    365 | a = max(a, radiusX);
  vge $v09, $v09, $v12                               ## L:477  |    366 | b = max(b, radiusY);
  vge $v29, $v11, $v03.e0                            ## L:478  |    367 | VTEMP = radiusX >= k.x;
  vmrg $v11, $v24, $v03.e0                           ## L:479  |    368 | radiusX = select(d, k.x);
  vge $v29, $v12, $v03.e0                            ## L:480  |    369 | VTEMP = radiusY >= k.x;
  vmrg $v12, $v25, $v03.e0                           ## L:481  |    370 | radiusY = select(e, k.x);
  vand $v21, $v13, $v03.e5                           ## L:482  |    371 | green = redGreen & k.Y;
  vmudl $v22, $v14, $v31.e7                          ## L:483  |    372 | blue = blueAlpha >>> 8;
  vmudn $v27, $v27, $v03.e4                          ## L:485  |    373 | brightness *= k.X;
  vrcp $v25.e0, $v11.e0                              ## L:488  |    374 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e0, $v11.e0                             ## L:488  |    375 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e1, $v11.e1                              ## L:488  |    376 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e1, $v11.e1                             ## L:488  |    377 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e2, $v11.e2                              ## L:488  |    378 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e2, $v11.e2                             ## L:488  |    379 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e3, $v11.e3                              ## L:488  |    380 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e3, $v11.e3                             ## L:488  |    381 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e4, $v11.e4                              ## L:488  |    382 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e4, $v11.e4                             ## L:488  |    383 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e5, $v11.e5                              ## L:488  |    384 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e5, $v11.e5                             ## L:488  |    385 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e6, $v11.e6                              ## L:488  |    386 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e6, $v11.e6                             ## L:488  |    387 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e7, $v11.e7                              ## L:488  |    388 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e7, $v11.e7                             ## L:488  |    389 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v14.e0, $v12.e0                              ## L:489  |    390 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e0, $v12.e0                             ## L:489  |    391 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e1, $v12.e1                              ## L:489  |    392 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e1, $v12.e1                             ## L:489  |    393 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e2, $v12.e2                              ## L:489  |    394 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e2, $v12.e2                             ## L:489  |    395 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e3, $v12.e3                              ## L:489  |    396 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e3, $v12.e3                             ## L:489  |    397 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e4, $v12.e4                              ## L:489  |    398 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e4, $v12.e4                             ## L:489  |    399 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e5, $v12.e5                              ## L:489  |    400 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e5, $v12.e5                             ## L:489  |    401 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e6, $v12.e6                              ## L:489  |    402 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e6, $v12.e6                             ## L:489  |    403 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e7, $v12.e7                              ## L:489  |    404 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e7, $v12.e7                             ## L:489  |    405 | vec32<$v13> inverseY = invert_half(radiusY);
  vadd $v18, $v24, $v30.e7                           ## L:490  |    406 | scaleX:sint = inverseX:sint + 1;
  vmudn $v20, $v20, $v03.e4                          ## L:491  |    407 | red *= k.X;
  vmudn $v21, $v21, $v03.e4                          ## L:492  |    408 | green *= k.X;
  vadd $v19, $v13, $v30.e7                           ## L:493  |    409 | scaleY:sint = inverseY:sint + 1;
  vmudn $v22, $v22, $v03.e4                          ## L:495  |    410 | blue *= k.X;
  vmudh $v08, $v08, $v18.v                           ## L:496  |    411 | a = a:sint * scaleX;
  vmudl $v27, $v27, $v02.e2                          ## L:497  |    412 | asm_op("vmudl", brightness, brightness, options.z);
  vmudh $v09, $v09, $v19.v                           ## L:498  |    413 | b = b:sint * scaleY;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0018         ## L:505  |      ^ | if(isShaped != 0) {
  nop                                                ## L:505  |   *415 | if(isShaped != 0) {
  vsubc $v10, $v15, $v30.e6                          ## L:507  |    416 | c = shape - 2;
  vor $v13, $v16, $v04.v                             ## L:508  |    417 | top = centreX | ones;
  vor $v14, $v17, $v04.v                             ## L:509  |    418 | bottom = centreY | ones;
  vmudl $v25, $v15, $v31.e0                          ## L:510  |    419 | work = shape >>> 1;
  vsubc $v29, $v10, $v02.e6                          ## L:511  |    420 | VTEMP = c - options.Z;
  vadd $v24, $v00, $v00.v                            ## L:512  |    421 | right:sint = VZERO + VZERO;
  veq $v29, $v25, $v00.e0                            ## L:513  |   *423 | VTEMP = work == 0;
  vmrg $v08, $v08, $v07.e4                           ## L:514  |    424 | a = select(a, k2.X);
  vmrg $v09, $v09, $v07.e4                           ## L:515  |    425 | b = select(b, k2.X);
  vmrg $v11, $v11, $v02.e4                           ## L:516  |    426 | radiusX = select(radiusX, options.X);
  vmrg $v12, $v12, $v02.e5                           ## L:517  |    427 | radiusY = select(radiusY, options.Y);
  vmrg $v16, $v16, $v13                              ## L:518  |    428 | centreX = select(centreX, top);
  vmrg $v17, $v17, $v14                              ## L:519  |    429 | centreY = select(centreY, bottom);
  vmrg $v28, $v28, $v07.e6                           ## L:520  |    430 | kind = select(kind, k2.Z);
  vmrg $v26, $v26, $v07.e7                           ## L:521  |    431 | left = select(left, k2.W);
  vmrg $v24, $v04, $v24                              ## L:522  |    432 | right = select(ones, right);
  vlt $v06, $v06, $v24                               ## L:523  | ***436 | shows = min(shows, right);
  vor $v15, $v00, $v10                               ## L:524  |    437 | shape = c;
  LABEL_GlowSparksPlace_0018:
  vsub $v25, $v16, $v11.v                            ## L:528  |    438 | work:sint = centreX - radiusX;
  vsub $v13, $v17, $v12.v                            ## L:529  |    439 | top:sint = centreY - radiusY;
  vadd $v24, $v16, $v11.v                            ## L:530  |    440 | right:sint = centreX + radiusX;
  vadd $v14, $v17, $v12.v                            ## L:531  |    441 | bottom:sint = centreY + radiusY;
  vmulf $v08, $v08, $v09.v                           ## L:532  |    442 | a:sfract = a * b;
  vadd $v25, $v25, $v30.e4                           ## L:533  |    443 | work:sint = work + 8;
  vadd $v13, $v13, $v30.e4                           ## L:534  |    444 | top:sint = top + 8;
  vadd $v24, $v24, $v07.e2                           ## L:535  |    445 | right:sint = right + k2.z;
  vadd $v14, $v14, $v07.e2                           ## L:536  |    446 | bottom:sint = bottom + k2.z;
  vmudl $v27, $v27, $v08                             ## L:537  |    447 | asm_op("vmudl", brightness, brightness, a);
  vmudm $v25, $v25, $v31.e3                          ## L:538  |    448 | work >>= 4;
  vmudm $v13, $v13, $v31.e3                          ## L:539  |    449 | top >>= 4;
  vmudm $v24, $v24, $v31.e3                          ## L:540  |    450 | right >>= 4;
  vmudm $v14, $v14, $v31.e3                          ## L:541  |    451 | bottom >>= 4;
  vmudl $v20, $v20, $v27                             ## L:542  |    452 | asm_op("vmudl", red, red, brightness);
  vge $v26, $v26, $v25                               ## L:543  |    453 | left = max(left, work);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0019         ## L:546  |      ^ | if(isShaped != 0) {
  vge $v10, $v13, $v00                               ## L:545  |   *455 | c = max(top, VZERO);
  vsub $v08, $v04, $v13.v                            ## L:548  |    456 | a:sint = ones - top;
  vmudn $v29, $v15, $v02.e7                          ## L:549  |    457 | VTEMP = shape * options.W;
  vmadm $v29, $v04, $v01.e3                          ## L:550  |    458 | VTEMP = ones:sint +* panel:ufract.w;
  vmadm $v29, $v08, $v07.e3                          ## L:551  |   *460 | VTEMP = a:sint +* k2:ufract.w;
  vmadh $v08, $v04, $v01.e2                          ## L:552  |    461 | a = ones:sint +* panel.z;
  vmadn $v09, $v00, $v00.v                           ## L:553  |    462 | b = VZERO +* VZERO;
  vne $v29, $v28, $v07.e6                            ## L:554  |    463 | VTEMP = kind != k2.Z;
  vmrg $v18, $v18, $v08                              ## L:555  |   *465 | scaleX = select(scaleX, a);
  vmrg $v19, $v19, $v09                              ## L:556  |    466 | scaleY = select(scaleY, b);
  LABEL_GlowSparksPlace_0019:
  vlt $v24, $v24, $v01.e6                            ## L:566  |    467 | right = min(right, panel.Z);
  vlt $v14, $v14, $v01.e7                            ## L:567  |    468 | bottom = min(bottom, panel.W);
  vmudl $v15, $v10, $v02.e1                          ## L:568  |    469 | asm_op("vmudl", band, c, options.y);
  vmudm $v08, $v26, $v31.e3                          ## L:569  |    470 | list = left >> 4;
  vsub $v25, $v24, $v26.v                            ## L:570  |    471 | work:sint = right - left;
  vsub $v13, $v14, $v10.v                            ## L:571  |    472 | top:sint = bottom - c;
  vlt $v06, $v06, $v24                               ## L:572  |    473 | shows = min(shows, right);
  vmudn $v11, $v15, $v02.e0                          ## L:573  |    474 | firstRow = band * options.x;
  vand $v26, $v26, $v07.e1                           ## L:574  |    475 | left &= k2.y;
  vadd $v24, $v25, $v07.e2                           ## L:575  |    476 | right:sint = work + k2.z;
  vlt $v06, $v06, $v25                               ## L:576  |    477 | shows = min(shows, work);
  vsub $v14, $v14, $v11.v                            ## L:577  |    478 | bottom:sint = bottom - firstRow;
  vsub $v10, $v10, $v11.v                            ## L:578  |    479 | c:sint = c - firstRow;
  vmudm $v24, $v24, $v31.e2                          ## L:579  |    480 | right >>= 3;
  vlt $v13, $v13, $v27                               ## L:580  |    481 | top = min(top, brightness);
  vlt $v12, $v14, $v02.e0                            ## L:581  |    482 | endRow = min(bottom, options.x);
  vmudh $v29, $v08, $v30.e5                          ## L:582  |    483 | VTEMP = list:sint * 4;
  vmadh $v29, $v15, $v03.e6                          ## L:583  |    484 | VTEMP = band:sint +* k.Z;
  vmadh $v08, $v04, $v30.e4                          ## L:584  |    485 | list = ones:sint +* 8;
  vmudn $v09, $v24, $v30.e6                          ## L:586  |    486 | rounding = right * 2;
  vlt $v06, $v06, $v13                               ## L:587  |    487 | shows = min(shows, top);
  vsub $v10, $v12, $v10.v                            ## L:588  |    488 | c:sint = endRow - c;
  vsub $v14, $v14, $v12.v                            ## L:589  |    489 | bottom:sint = bottom - endRow;
  vor $v09, $v09, $v04.v                             ## L:590  |    490 | rounding |= ones;
  vge $v29, $v06, $v30.e7                            ## L:591  |    491 | VTEMP = shows >= 1;
  vmrg $v08, $v08, $v07.e5                           ## L:592  |    492 | list = select(list, k2.Y);
  vmudn $v25, $v26, $v30.e3                          ## L:593  |    493 | work = left * 16;
  vand $v09, $v09, $v07.e0                           ## L:594  |    494 | rounding &= k2.x;
  vsub $v10, $v10, $v30.e7                           ## L:595  |    495 | c:sint = c - 1;
  vsub $v14, $v14, $v30.e7                           ## L:596  |    496 | bottom:sint = bottom - 1;
  veq $v29, $v28, $v00.e0                            ## L:597  |    497 | VTEMP = kind == 0;
  vmrg $v09, $v09, $v04                              ## L:598  |    498 | rounding = select(rounding, ones);
  vsub $v16, $v16, $v25.v                            ## L:599  |    499 | centreX:sint = centreX - work;      store(list, scratch, 128);
  sqv $v08, 0, 128, $sp                              ## L:599  |      ^ | centreX:sint = centreX - work;      store(list, scratch, 128);
  vmudl $v21, $v21, $v27                             ## L:600  |    500 | asm_op("vmudl", green, green, brightness);
  vmudl $v22, $v22, $v27                             ## L:601  |    501 | asm_op("vmudl", blue, blue, brightness);
  vor $v10, $v10, $v09.v                             ## L:603  |    502 | c |= rounding;
  vor $v14, $v14, $v09.v                             ## L:604  |    503 | bottom |= rounding;
  vmudn $v24, $v24, $v03.e4                          ## L:605  |    504 | right *= k.X;
  vsub $v22, $v22, $v21.v                            ## L:606  |    505 | blue:sint = blue - green;
  vsub $v11, $v12, $v10.v                            ## L:607  |    506 | firstRow:sint = endRow - c;
  vsub $v21, $v21, $v20.v                            ## L:608  |    507 | green:sint = green - red;
  vne $v29, $v28, $v07.e6                            ## L:609  |    508 | VTEMP = kind != k2.Z;
  vmrg $v16, $v16, $v01.e1                           ## L:610  |    509 | centreX = select(centreX, panel.y);
  vge $v11, $v11, $v04                               ## L:611  |    510 | firstRow = max(firstRow, ones);
  vor $v15, $v00, $v28                               ## L:614  |    511 | vec16<$v15> lastField = kind;
  vmudh $v29, $v14, $v30.e6                          ## L:615  |    512 | VTEMP = bottom:sint * 2;
  vmadh $v13, $v04, $v30.e6                          ## L:616  |    513 | rowsBelow = ones:sint +* 2;
  vor $v14, $v00, $v24                               ## L:618  |    514 | vec16<$v14> strips = right;
  vsub $v11, $v11, $v30.e7                           ## L:619  |    515 | firstRow:sint = firstRow - 1;
  vmudh $v29, $v10, $v30.e6                          ## L:620  |    516 | VTEMP = c:sint * 2;
  vmadh $v29, $v04, $v30.e6                          ## L:621  |    517 | VTEMP = ones:sint +* 2;
  vmadh $v12, $v11, $v30.e6                          ## L:624  |   *519 | endRow = firstRow:sint +* 2;
  vmudn $v29, $v26, $v30.e7                          ## L:625  |    520 | VTEMP = left * 1;
  vmadn $v10, $v11, $v03.e7                          ## L:626  |    521 | at = firstRow +* k.W;
  vmudn $v11, $v11, $v30.e6                          ## L:627  |    522 | firstRow *= 2;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  stv $v16, 2, 16, $sp                               ## L:630  |      ^ | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 4, 32, $sp                               ## L:630  |    523 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 6, 48, $sp                               ## L:630  |    524 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 8, 64, $sp                               ## L:630  |    525 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 10, 80, $sp                              ## L:630  |    526 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 12, 96, $sp                              ## L:630  |    527 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 14, 112, $sp                             ## L:630  |    528 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 14, 16, $sp                              ## L:630  |    529 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 12, 32, $sp                              ## L:630  |    530 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 10, 48, $sp                              ## L:630  |    531 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 8, 64, $sp                               ## L:630  |    532 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 6, 80, $sp                               ## L:630  |    533 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 4, 96, $sp                               ## L:630  |    534 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 2, 112, $sp                              ## L:630  |    535 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  stv $v08, 2, 16, $sp                               ## L:632  |  **538 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 4, 32, $sp                               ## L:632  |    539 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 6, 48, $sp                               ## L:632  |    540 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 8, 64, $sp                               ## L:632  |    541 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 10, 80, $sp                              ## L:632  |    542 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 12, 96, $sp                              ## L:632  |    543 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 14, 112, $sp                             ## L:632  |    544 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 14, 16, $sp                              ## L:632  |    545 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 12, 32, $sp                              ## L:632  |    546 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 10, 48, $sp                              ## L:632  |    547 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 8, 64, $sp                               ## L:632  |    548 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 6, 80, $sp                               ## L:632  |    549 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 4, 96, $sp                               ## L:632  |    550 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 2, 112, $sp                              ## L:632  |    551 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_001C:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:124  |  **554 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_001C         ## L:118  |  **557 | asm("## fence");
  nop                                                ## L:118  |   *559 | asm("## fence");
  LABEL_GlowSparksPlace_001D:
  sqv $v16, 0, 0, $k1                                ## L:635  |    560 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v17, 0, 32, $k1                               ## L:635  |    561 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v18, 0, 64, $k1                               ## L:635  |    562 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v19, 0, 96, $k1                               ## L:635  |    563 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v20, 0, 128, $k1                              ## L:636  |    564 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v21, 0, 160, $k1                              ## L:636  |    565 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v22, 0, 192, $k1                              ## L:636  |    566 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v23, 0, 224, $k1                              ## L:636  |    567 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v08, 0, 16, $k1                               ## L:637  |    568 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v09, 0, 48, $k1                               ## L:637  |    569 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v10, 0, 80, $k1                               ## L:637  |    570 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v11, 0, 112, $k1                              ## L:637  |    571 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v12, 0, 144, $k1                              ## L:638  |    572 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v13, 0, 176, $k1                              ## L:638  |    573 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v14, 0, 208, $k1                              ## L:638  |    574 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v15, 0, 240, $k1                              ## L:638  |    575 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  lhu $s7, 128($sp)                                  ## L:641  |    576 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s6, 130($sp)                                  ## L:641  |    577 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s5, 132($sp)                                  ## L:641  |    578 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s4, 134($sp)                                  ## L:642  |    579 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $s3, 136($sp)                                  ## L:642  |    580 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $fp, 138($sp)                                  ## L:642  |    581 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $t9, 140($sp)                                  ## L:643  |    582 | u32 l6:u16 = load(scratch, 140); u32 l7:u16 = load(scratch, 142);
  lhu $t8, 142($sp)                                  ## L:643  |    583 | u32 l6:u16 = load(scratch, 140); u32 l7:u16 = load(scratch, 142);
  or $t7, $zero, $a1                                 ## L:644  |    584 | u32 first = records;
  lw $t6, %lo(HEADS)($s7)                            ## L:321  |    585 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s7)                            ## L:322  |    586 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    587 | records += 32;
  lw $t5, %lo(HEADS)($s6)                            ## L:321  |    588 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s6)                            ## L:322  |    589 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    590 | records += 32;
  lw $t4, %lo(HEADS)($s5)                            ## L:321  |    591 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s5)                            ## L:322  |    592 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    593 | records += 32;
  lw $t3, %lo(HEADS)($s4)                            ## L:321  |    594 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s4)                            ## L:322  |    595 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    596 | records += 32;
  sw $t6, 16($k1)                                    ## L:647  |    597 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t5, 48($k1)                                    ## L:647  |    598 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t4, 80($k1)                                    ## L:647  |    599 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t3, 112($k1)                                   ## L:647  |    600 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  lw $t6, %lo(HEADS)($s3)                            ## L:321  |    601 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s3)                            ## L:322  |    602 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    603 | records += 32;
  lw $t5, %lo(HEADS)($fp)                            ## L:321  |    604 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($fp)                            ## L:322  |    605 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    606 | records += 32;
  lw $t4, %lo(HEADS)($t9)                            ## L:321  |    607 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($t9)                            ## L:322  |    608 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    609 | records += 32;
  lw $t3, %lo(HEADS)($t8)                            ## L:321  |    610 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($t8)                            ## L:322  |    611 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:323  |    612 | records += 32;
  sw $t6, 144($k1)                                   ## L:649  |    613 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t5, 176($k1)                                   ## L:649  |    614 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t4, 208($k1)                                   ## L:649  |    615 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t3, 240($k1)                                   ## L:649  |    616 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  addiu $t6, $zero, 255                              ## L:650  |    617 | h0 = 256 - 1;
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:156  |    618 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:157  |    619 | set_dma_addr_rdram(address);
  mtc0 $t6, COP0_DMA_WRITE                           ## L:158  |  **622 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  addiu $v0, $s0, 128                                ## L:657  |    623 | temp = bytesToRead + 128;
  bgtz $v0, NextGroup                                ## L:658  |    624 | if(temp > 0) goto NextGroup;
  nop                                                ## L:658  |   *626 | if(temp > 0) goto NextGroup;
  ori $s7, $zero, %lo(HEADS)                         ## L:660  |    627 | u32 at = HEADS;
  addiu $s6, $zero, 2111                             ## L:661  |    628 | u32 length = 2112 - 1;
  LABEL_GlowSparksPlace_001F:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:132  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_001F         ## L:132  |    629 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:132  |   *631 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_0020:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:156  |    632 | set_dma_addr_rsp(buffer);
  mtc0 $a2, COP0_DMA_RAMADDR                         ## L:157  |    633 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_WRITE                           ## L:158  |  **636 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0021:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:124  |    637 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:118  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_0021         ## L:118  |  **640 | asm("## fence");
  nop                                                ## L:118  |   *642 | asm("## fence");
  LABEL_GlowSparksPlace_0022:
  j RSPQ_Loop                                        ## L:119  |    643 | }
  nop                                                ## L:119  |   *645 | }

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