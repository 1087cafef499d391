## rspasm stamp: source=9d02f7e1 assembly=7a04f794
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
#define WIDENING k2.w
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
    CONSTANTS: .half 18, 25, 40, 16383, 257, 255, 88, 96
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
  sra $s0, $t0, 16                                   ## L:358  |      9 | s32<$s0> bytesToRead = counts >> 16;
  andi $s1, $t5, 1                                   ## L:359  |     10 | u32<$s1> testsDepth = gain & 1;
  ori $k0, $zero, %lo(SPARKS_IN)                     ## L:361  |     11 | inAt = SPARKS_IN;
  ori $k1, $zero, %lo(RECORDS_OUT)                   ## L:362  |     12 | outAt = RECORDS_OUT;
  ori $sp, $zero, %lo(TRANSPOSING)                   ## L:363  |     13 | scratch = TRANSPOSING;
  sw $t0, 0($k1)                                     ## L:364  |     14 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t1, 4($k1)                                     ## L:364  |     15 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t2, 8($k1)                                     ## L:364  |     16 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t3, 12($k1)                                    ## L:364  |     17 | store(counts, outAt, 0); store(sheet, outAt, 4);  store(origin, outAt, 8);     store(size, outAt, 12);
  sw $t4, 16($k1)                                    ## L:365  |     18 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t5, 20($k1)                                    ## L:365  |     19 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t6, 24($k1)                                    ## L:365  |     20 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  sw $t7, 28($k1)                                    ## L:365  |     21 | store(bands, outAt, 16); store(gain, outAt, 20);  store(frameSize, outAt, 24); store(frames, outAt, 28);
  lqv $v01, 0, 0, $k1                                ## L:367  |     22 | panel = load(outAt, 0);
  lqv $v02, 0, 16, $k1                               ## L:368  |     23 | options = load(outAt, 16);
  ori $at, $zero, %lo(CONSTANTS)                     ## L:369  |     24 | k = load(CONSTANTS);
  lqv $v03, 0, 0, $at                                ## L:369  |     25 | k = load(CONSTANTS);
  ori $at, $zero, %lo(LANES)                         ## L:370  |     26 | remaining = load(LANES);
  lqv $v05, 0, 0, $at                                ## L:370  |     27 | remaining = load(LANES);
  vmudn $v29, $v00, $v00.v                           ## L:180  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:181  |     28 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  vxor $v04, $v00, $v30.e7                           ## L:372  |     29 | ones = 1;
  vsub $v05, $v00, $v05.v                            ## L:373  |    *31 | remaining:sint = VZERO - remaining;
  vadd $v05, $v05, $v01.e0                           ## L:374  |  ***35 | remaining:sint = remaining + panel.x;
  sll $s0, $s0, 4                                    ## L:375  |      ^ | bytesToRead <<= 4;
  LABEL_GlowSparksPlace_0001:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:126  |     36 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_0001         ## L:120  |   **39 | asm("## fence");
  nop                                                ## L:120  |    *41 | asm("## fence");
  LABEL_GlowSparksPlace_0002:
  blez $s0, LABEL_GlowSparksPlace_0003               ## L:312  |     42 | if(bytesToRead > 0) {
  addiu $s7, $zero, 127                              ## L:311  |    *44 | u32 length = 128 - 1;
  slti $at, $s0, 128                                 ## L:313  |     45 | if(bytesToRead < 128) length = bytesToRead - 1;
  beq $at, $zero, LABEL_GlowSparksPlace_0004         ## L:313  |     46 | if(bytesToRead < 128) length = bytesToRead - 1;
  nop                                                ## L:313  |    *48 | if(bytesToRead < 128) length = bytesToRead - 1;
  addiu $s7, $s0, 65535                              ## L:313  |     49 | if(bytesToRead < 128) length = bytesToRead - 1;
  LABEL_GlowSparksPlace_0004:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:150  |     50 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:151  |     51 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:152  |   **54 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0003:
  addiu $s0, $s0, 65408                              ## L:316  |     55 | bytesToRead -= 128;
  addiu $a0, $a0, 128                                ## L:317  |     56 | sparks += 128;
  ori $s7, $zero, %lo(CAMERA)                        ## L:380  |     57 | u32 at = CAMERA;
  addiu $s6, $zero, 79                               ## L:381  |     58 | u32 length = 79;
  ori $at, $zero, %lo(SCREEN_DEPTH)                  ## L:382  |     59 | vec16 format = load(SCREEN_DEPTH);
  lqv $v28, 0, 0, $at                                ## L:382  |     60 | vec16 format = load(SCREEN_DEPTH);
  sqv $v28, 0, 64, $s7                               ## L:383  |  ***64 | store(format, at, 64);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $a3, $zero, LABEL_GlowSparksPlace_0005         ## L:385  |     65 | if(camera != 0) queue_read(at, camera, length);
  nop                                                ## L:385  |    *67 | if(camera != 0) queue_read(at, camera, length);
  LABEL_GlowSparksPlace_0006:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:134  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_0006         ## L:134  |     68 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:134  |    *70 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_0007:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:150  |     71 | set_dma_addr_rsp(buffer);
  mtc0 $a3, COP0_DMA_RAMADDR                         ## L:151  |     72 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:152  |   **75 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0005:
  sra $v0, $a2, 24                                   ## L:389  |     76 | temp = heads >> 24;
  addiu $s6, $zero, 2111                             ## L:390  |     77 | length = 2112 - 1;
  bne $v0, $zero, LABEL_GlowSparksPlace_0008         ## L:391  |     78 | if(temp == 0) {
  ori $s7, $zero, %lo(HEADS)                         ## L:388  |    *80 | at = HEADS;
  LABEL_GlowSparksPlace_000A:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:134  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_000A         ## L:134  |     81 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:134  |    *83 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_000B:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:150  |     84 | set_dma_addr_rsp(buffer);
  mtc0 $a2, COP0_DMA_RAMADDR                         ## L:151  |     85 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:152  |   **88 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $zero, $zero, LABEL_GlowSparksPlace_000E       ## L:120  |     89 | asm("## fence");
  nop                                                ## L:120  |    *91 | asm("## fence");
  LABEL_GlowSparksPlace_0008:
  addiu $s6, $s7, 2112                               ## L:394  |     92 | length = at + 2112;
  LABEL_GlowSparksPlace_000C:
  sqv $v00, 0, 0, $s7                                ## L:396  |     93 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 16, $s7                               ## L:396  |     94 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 32, $s7                               ## L:396  |     95 | store(VZERO, at, 0); store(VZERO, at, 16); store(VZERO, at, 32);
  addiu $s7, $s7, 64                                 ## L:397  |     96 | at += 64;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  bne $s7, $s6, LABEL_GlowSparksPlace_000C           ## L:399  |     97 | store(VZERO, at, -16);
  sqv $v00, 0, -16, $s7                              ## L:399  |    *99 | store(VZERO, at, -16);
  LABEL_GlowSparksPlace_000E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:126  |    100 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_000E         ## L:120  |  **103 | asm("## fence");
  nop                                                ## L:120  |   *105 | asm("## fence");
  NextGroup:
  lqv $v08, 0, 0, $k0                                ## L:408  |    106 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v09, 0, 16, $k0                               ## L:408  |    107 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v10, 0, 32, $k0                               ## L:408  |    108 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v11, 0, 48, $k0                               ## L:408  |    109 | x = load(inAt, 0);        y = load(inAt, 16);        z = load(inAt, 32);         radiusX = load(inAt, 48);
  lqv $v12, 0, 64, $k0                               ## L:409  |    110 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v13, 0, 80, $k0                               ## L:409  |    111 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v14, 0, 96, $k0                               ## L:409  |    112 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  lqv $v15, 0, 112, $k0                              ## L:409  |    113 | radiusY = load(inAt, 64); redGreen = load(inAt, 80); blueAlpha = load(inAt, 96); shape = load(inAt, 112);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  blez $s0, LABEL_GlowSparksPlace_0010               ## L:312  |    114 | if(bytesToRead > 0) {
  addiu $s7, $zero, 127                              ## L:311  |   *116 | u32 length = 128 - 1;
  slti $at, $s0, 128                                 ## L:313  |    117 | if(bytesToRead < 128) length = bytesToRead - 1;
  beq $at, $zero, LABEL_GlowSparksPlace_0011         ## L:313  |    118 | if(bytesToRead < 128) length = bytesToRead - 1;
  nop                                                ## L:313  |   *120 | if(bytesToRead < 128) length = bytesToRead - 1;
  addiu $s7, $s0, 65535                              ## L:313  |    121 | if(bytesToRead < 128) length = bytesToRead - 1;
  LABEL_GlowSparksPlace_0011:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:150  |    122 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:151  |    123 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:152  |  **126 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0010:
  addiu $s0, $s0, 65408                              ## L:316  |    127 | bytesToRead -= 128;
  addiu $a0, $a0, 128                                ## L:317  |    128 | sparks += 128;
  stv $v08, 2, 16, $sp                               ## L:412  |    129 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 4, 32, $sp                               ## L:412  |    130 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 6, 48, $sp                               ## L:412  |    131 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 8, 64, $sp                               ## L:412  |    132 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 10, 80, $sp                              ## L:412  |    133 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 12, 96, $sp                              ## L:412  |    134 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  stv $v08, 14, 112, $sp                             ## L:412  |    135 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 14, 16, $sp                              ## L:412  |    136 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 12, 32, $sp                              ## L:412  |    137 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 10, 48, $sp                              ## L:412  |    138 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 8, 64, $sp                               ## L:412  |    139 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 6, 80, $sp                               ## L:412  |    140 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 4, 96, $sp                               ## L:412  |    141 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ltv $v08, 2, 112, $sp                              ## L:412  |    142 | x = transpose(x, scratch, 8, 8); ## Barrier: 0x1
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  vor $v06, $v00, $v05                               ## L:414  |      ^ | shows = remaining;
  vsub $v05, $v05, $v30.e4                           ## L:415  |    143 | remaining:sint = remaining - 8;
  vmudl $v11, $v11, $v31.e0                          ## L:416  |  **146 | radiusX = radiusX >>> 1;
  vmudl $v12, $v12, $v31.e0                          ## L:417  |    147 | radiusY = radiusY >>> 1;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $a3, $zero, LABEL_GlowSparksPlace_0013         ## L:419  |      ^ | if(camera != 0) { project(); }
  nop                                                ## L:419  |   *149 | if(camera != 0) { project(); }
  ori $s7, $zero, %lo(CAMERA)                        ## L:220  |    150 | u32 cameraAt = CAMERA;
  lqv $v07, 0, 48, $s7                               ## L:221  |    151 | row = load(cameraAt, 48);
  lqv $v28, 0, 32, $s7                               ## L:222  | ***155 | other = load(cameraAt, 32);
  vmudm $v29, $v08, $v07.e4                          ## L:191  |      ^ | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v07.e5                          ## L:192  |    156 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v07.e6                          ## L:193  |    157 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v07.e7                          ## L:194  |    158 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v07.e0                          ## L:195  |    159 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v07.e1                          ## L:196  |    160 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v07.e2                          ## L:197  |    161 | VTEMP = z:sint +* row.z;
  vmadh $v22, $v04, $v07.e3                          ## L:198  |    162 | product:sint = ones:sint +* row.w;
  vmadn $v23, $v00, $v00.v                           ## L:199  |    163 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v07, 0, 0, $s7                                ## L:223  |      ^ | multiply_row(w, row);           row = load(cameraAt, 0);
  vmudm $v29, $v08, $v28.e4                          ## L:191  |    164 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v28.e5                          ## L:192  |    165 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v28.e6                          ## L:193  |    166 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v28.e7                          ## L:194  |    167 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v28.e0                          ## L:195  |    168 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v28.e1                          ## L:196  |    169 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v28.e2                          ## L:197  |    170 | VTEMP = z:sint +* row.z;
  vmadh $v20, $v04, $v28.e3                          ## L:198  |    171 | product:sint = ones:sint +* row.w;
  vmadn $v21, $v00, $v00.v                           ## L:199  |    172 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v28, 0, 16, $s7                               ## L:224  |      ^ | multiply_row(nearness, other);  other = load(cameraAt, 16);
  vmudl $v27, $v23, $v31.e7                          ## L:225  |    173 | work = w >> 8;
  vmadm $v26, $v22, $v31.e7                          ## L:225  |    174 | work = w >> 8;
  vmadn $v27, $v00, $v00                             ## L:225  |    175 | work = w >> 8;
  vmudm $v29, $v08, $v07.e4                          ## L:191  |    176 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v07.e5                          ## L:192  |    177 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v07.e6                          ## L:193  |    178 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v07.e7                          ## L:194  |    179 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v07.e0                          ## L:195  |    180 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v07.e1                          ## L:196  |    181 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v07.e2                          ## L:197  |    182 | VTEMP = z:sint +* row.z;
  vmadh $v16, $v04, $v07.e3                          ## L:198  |    183 | product:sint = ones:sint +* row.w;
  vmadn $v17, $v00, $v00.v                           ## L:199  |    184 | product:ufract = VZERO:ufract +* VZERO:sint;
  lqv $v07, 0, 64, $s7                               ## L:226  |      ^ | multiply_row(across, row);      row = load(cameraAt, 64);
  vmudm $v29, $v08, $v28.e4                          ## L:191  |    185 | VTEMP = x:sint * row:ufract.X;
  vmadm $v29, $v09, $v28.e5                          ## L:192  |    186 | VTEMP = y:sint +* row:ufract.Y;
  vmadm $v29, $v10, $v28.e6                          ## L:193  |    187 | VTEMP = z:sint +* row:ufract.Z;
  vmadm $v29, $v04, $v28.e7                          ## L:194  |    188 | VTEMP = ones:sint +* row:ufract.W;
  vmadh $v29, $v08, $v28.e0                          ## L:195  |    189 | VTEMP = x:sint +* row.x;
  vmadh $v29, $v09, $v28.e1                          ## L:196  |    190 | VTEMP = y:sint +* row.y;
  vmadh $v29, $v10, $v28.e2                          ## L:197  |    191 | VTEMP = z:sint +* row.z;
  vmadh $v18, $v04, $v28.e3                          ## L:198  |    192 | product:sint = ones:sint +* row.w;
  vmadn $v19, $v00, $v00.v                           ## L:199  |    193 | product:ufract = VZERO:ufract +* VZERO:sint;
  vrcph $v24.e0, $v26.e0                             ## L:228  |    194 | inverse = invert_half(work);
  vrcpl $v25.e0, $v27.e0                             ## L:228  |    195 | inverse = invert_half(work);
  vrcph $v24.e0, $v26.e1                             ## L:228  |    196 | inverse = invert_half(work);
  vrcpl $v25.e1, $v27.e1                             ## L:228  |    197 | inverse = invert_half(work);
  vrcph $v24.e1, $v26.e2                             ## L:228  |    198 | inverse = invert_half(work);
  vrcpl $v25.e2, $v27.e2                             ## L:228  |    199 | inverse = invert_half(work);
  vrcph $v24.e2, $v26.e3                             ## L:228  |    200 | inverse = invert_half(work);
  vrcpl $v25.e3, $v27.e3                             ## L:228  |    201 | inverse = invert_half(work);
  vrcph $v24.e3, $v26.e4                             ## L:228  |    202 | inverse = invert_half(work);
  vrcpl $v25.e4, $v27.e4                             ## L:228  |    203 | inverse = invert_half(work);
  vrcph $v24.e4, $v26.e5                             ## L:228  |    204 | inverse = invert_half(work);
  vrcpl $v25.e5, $v27.e5                             ## L:228  |    205 | inverse = invert_half(work);
  vrcph $v24.e5, $v26.e6                             ## L:228  |    206 | inverse = invert_half(work);
  vrcpl $v25.e6, $v27.e6                             ## L:228  |    207 | inverse = invert_half(work);
  vrcph $v24.e6, $v26.e7                             ## L:228  |    208 | inverse = invert_half(work);
  vrcpl $v25.e7, $v27.e7                             ## L:228  |    209 | inverse = invert_half(work);
  vrcph $v24.e7, $v00.e7                             ## L:228  |    210 | inverse = invert_half(work);
  vsubc $v27, $v23, $v21.v                           ## L:231  |    211 | work = w - nearness;
  vsub $v26, $v22, $v20.v                            ## L:231  |    212 | work = w - nearness;
  vxor $v28, $v08, $v31.e0                           ## L:232  |    213 | other = x ^ VSHIFT8.x;
  vlt $v06, $v06, $v22                               ## L:233  |    214 | shows = min(shows, w:sint);
  vge $v29, $v20, $v00.e0                            ## L:234  |    215 | VTEMP = nearness:sint >= 0;
  vmrg $v06, $v06, $v00                              ## L:235  |  **218 | shows = select(shows, VZERO);
  vge $v29, $v26, $v00.e0                            ## L:236  |    219 | VTEMP = work:sint >= 0;
  vmrg $v06, $v06, $v00                              ## L:237  |  **222 | shows = select(shows, VZERO);
  vne $v29, $v28, $v00.e0                            ## L:238  |    223 | VTEMP = other != 0;
  vmrg $v06, $v06, $v00                              ## L:239  |  **226 | shows = select(shows, VZERO);
  vmudl $v29, $v23, $v25.v                           ## L:241  |    227 | w *= inverse;
  vmadm $v29, $v22, $v25.v                           ## L:241  |    228 | w *= inverse;
  vmadn $v23, $v23, $v24.v                           ## L:241  |    229 | w *= inverse;
  vmadh $v22, $v22, $v24.v                           ## L:241  |    230 | w *= inverse;
  vmudl $v29, $v17, $v25.v                           ## L:242  |    231 | across *= inverse;
  vmadm $v29, $v16, $v25.v                           ## L:242  |    232 | across *= inverse;
  vmadn $v17, $v17, $v24.v                           ## L:242  |    233 | across *= inverse;
  vmadh $v16, $v16, $v24.v                           ## L:242  |    234 | across *= inverse;
  vmudl $v29, $v19, $v25.v                           ## L:243  |    235 | down *= inverse;
  vmadm $v29, $v18, $v25.v                           ## L:243  |    236 | down *= inverse;
  vmadn $v19, $v19, $v24.v                           ## L:243  |    237 | down *= inverse;
  vmadh $v18, $v18, $v24.v                           ## L:243  |    238 | down *= inverse;
  vmudl $v29, $v21, $v25.v                           ## L:244  |    239 | nearness *= inverse;
  vmadm $v29, $v20, $v25.v                           ## L:244  |    240 | nearness *= inverse;
  vmadn $v21, $v21, $v24.v                           ## L:244  |    241 | nearness *= inverse;
  vmadh $v20, $v20, $v24.v                           ## L:244  |    242 | nearness *= inverse;
  vmudl $v28, $v23, $v31.e7                          ## L:245  |    243 | other = w << 8;
  vmadn $v28, $v22, $v31.e7                          ## L:245  |    244 | other = w << 8;
  vmudm $v29, $v11, $v07.e1                          ## L:246  |    245 | VTEMP = radiusX:sint * row:ufract.y;
  vmadh $v22, $v11, $v07.e0                          ## L:247  |    246 | w:sint = radiusX:sint +* row.x;
  vmadn $v23, $v00, $v00.v                           ## L:248  |    247 | w:ufract = VZERO:ufract +* VZERO:sint;
  vmudm $v29, $v12, $v07.e3                          ## L:249  |    248 | VTEMP = radiusY:sint * row:ufract.w;
  vmadh $v26, $v12, $v07.e2                          ## L:250  |    249 | work:sint = radiusY:sint +* row.z;
  vmadn $v27, $v00, $v00.v                           ## L:251  |    250 | work:ufract = VZERO:ufract +* VZERO:sint;
  vxor $v28, $v28, $v31.e0                           ## L:252  |    251 | other ^= VSHIFT8.x;
  vmudl $v29, $v23, $v25.v                           ## L:253  |    252 | w *= inverse;
  vmadm $v29, $v22, $v25.v                           ## L:253  |    253 | w *= inverse;
  vmadn $v23, $v23, $v24.v                           ## L:253  |    254 | w *= inverse;
  vmadh $v22, $v22, $v24.v                           ## L:253  |    255 | w *= inverse;
  vmudl $v29, $v27, $v25.v                           ## L:254  |    256 | work *= inverse;
  vmadm $v29, $v26, $v25.v                           ## L:254  |    257 | work *= inverse;
  vmadn $v27, $v27, $v24.v                           ## L:254  |    258 | work *= inverse;
  vmadh $v26, $v26, $v24.v                           ## L:254  |    259 | work *= inverse;
  vmudn $v29, $v17, $v31.e7                          ## L:205  |    260 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v08, $v16, $v31.e7                          ## L:206  |    261 | quotient = product:sint +* 256;
  vmudn $v29, $v19, $v31.e7                          ## L:205  |    262 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v09, $v18, $v31.e7                          ## L:206  |    263 | quotient = product:sint +* 256;
  vmudn $v29, $v21, $v31.e7                          ## L:205  |    264 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v10, $v20, $v31.e7                          ## L:206  |    265 | quotient = product:sint +* 256;
  vmudn $v29, $v23, $v31.e7                          ## L:205  |    266 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v11, $v22, $v31.e7                          ## L:206  |    267 | quotient = product:sint +* 256;
  vmudn $v29, $v27, $v31.e7                          ## L:205  |    268 | asm_op("vmudn", VTEMP, product:ufract, VSHIFT8.W);
  vmadh $v12, $v26, $v31.e7                          ## L:206  |    269 | quotient = product:sint +* 256;
  vmulf $v16, $v08, $v28.v                           ## L:263  |    270 | a:sfract = x * other;
  vmulf $v17, $v09, $v28.v                           ## L:264  |    271 | b:sfract = y * other;
  vmulf $v18, $v10, $v28.v                           ## L:265  |    272 | c:sfract = z * other;
  vmulf $v19, $v11, $v28.v                           ## L:266  |    273 | d:sfract = radiusX * other;
  vmulf $v20, $v12, $v28.v                           ## L:267  |    274 | e:sfract = radiusY * other;
  vsub $v08, $v08, $v16.v                            ## L:268  |    275 | x:sint = x - a;
  vsub $v09, $v09, $v17.v                            ## L:269  |    276 | y:sint = y - b;
  vsub $v10, $v10, $v18.v                            ## L:270  |    277 | z:sint = z - c;
  vsub $v11, $v11, $v19.v                            ## L:271  |    278 | radiusX:sint = radiusX - d;
  vsub $v12, $v12, $v20.v                            ## L:272  |    279 | radiusY:sint = radiusY - e;
  vmudm $v08, $v08, $v31.e2                          ## L:273  |    280 | x >>= 3;
  vmudm $v09, $v09, $v31.e2                          ## L:274  |    281 | y >>= 3;
  vmudn $v10, $v10, $v30.e6                          ## L:275  |    282 | z *= 2;
  vnor $v10, $v10, $v00.v                            ## L:276  | ***286 | z = ~z;
  LABEL_GlowSparksPlace_0013:
  beq $s1, $zero, LABEL_GlowSparksPlace_0014         ## L:430  |      ^ | if(testsDepth != 0) { find_nearest_depth(nearest); }
  vxor $v23, $v00, $v00.e0                           ## L:429  |   *288 | vec16<$v23> nearest = 0;
  ori $s7, $zero, %lo(CAMERA)                        ## L:286  |    289 | u32 formatAt = CAMERA;
  lhu $s6, 72($s7)                                   ## L:287  |    290 | s32 steps:u16 = load(formatAt, 72);
  lqv $v28, 0, 64, $s7                               ## L:288  |    291 | format = load(formatAt, 64);
  vor $v23, $v00, $v28.e6                            ## L:289  | ***295 | nearest = format.Z;
  LABEL_GlowSparksPlace_0015:
  beq $s6, $zero, LABEL_GlowSparksPlace_0016         ## L:290  |      ^ | while(steps != 0) {
  nop                                                ## L:290  |   *297 | while(steps != 0) {
  vmudn $v27, $v10, $v30.e6                          ## L:291  |    298 | doubled = z * 2;
  vaddc $v26, $v23, $v28.e5                          ## L:292  |    299 | stepped = nearest + format.Y;
  vlt $v29, $v10, $v00.e0                            ## L:293  |    300 | VTEMP = z < 0;                steps -= 1;
  vmrg $v10, $v27, $v10                              ## L:294  |   *302 | z = select(doubled, z);
  vmrg $v23, $v26, $v23                              ## L:295  |    303 | nearest = select(stepped, nearest);
  j LABEL_GlowSparksPlace_0015                       ## L:295  |      ^ | nearest = select(stepped, nearest);
  addiu $s6, $s6, 65535                              ## L:293  |   *305 | VTEMP = z < 0;                steps -= 1;
  LABEL_GlowSparksPlace_0016:
  vmudn $v29, $v23, $v30.e7                          ## L:297  |   *307 | VTEMP = nearest * 1;
  vmadl $v23, $v10, $v28.e7                          ## L:298  |    308 | asm_op("vmadl", nearest, z, format.W);
  vmudl $v23, $v23, $v31.e1                          ## L:300  | ***312 | nearest = nearest >>> 2;
  vadd $v23, $v23, $v30.e7                           ## L:301  | ***316 | nearest:sint = nearest + 1;
  vlt $v23, $v23, $v03.e3                            ## L:302  | ***320 | nearest = min(nearest, k.w);
  vmudn $v23, $v23, $v30.e5                          ## L:303  | ***324 | nearest *= 4;
  LABEL_GlowSparksPlace_0014:
  ori $at, $zero, %lo(MORE_CONSTANTS)                ## L:432  |      ^ | vec16<$v07> k2 = load(MORE_CONSTANTS);
  lqv $v07, 0, 0, $at                                ## L:432  |    325 | vec16<$v07> k2 = load(MORE_CONSTANTS);
  vne $v29, $v15, $v00.e0                            ## L:434  |      ^ | VTEMP = shape != 0;
  cfc2 $s2, $vcc                                     ## L:435  |    326 | isShaped = get_vcc();
  vsub $v16, $v08, $v01.e4                           ## L:436  |      ^ | centreX:sint = x - panel.X;
  vsub $v17, $v09, $v01.e5                           ## L:437  |    327 | centreY:sint = y - panel.Y;
  vor $v28, $v00, $v02.e3                            ## L:438  |    328 | kind = options.w;
  vxor $v26, $v00, $v00.e0                           ## L:445  |    329 | vec16<$v26> left = 0;
  vlt $v11, $v11, $v31.e6                            ## L:447  |    330 | radiusX = min(radiusX, VSHIFT8.Z);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0017         ## L:450  |      ^ | if(isShaped != 0) {
  vlt $v12, $v12, $v31.e6                            ## L:449  |   *332 | radiusY = min(radiusY, VSHIFT8.Z);
  vlt $v10, $v11, $v12                               ## L:451  | ***336 | c = min(radiusX, radiusY);
  vlt $v08, $v11, $v07.e3                            ## L:452  |    337 | a = min(radiusX, k2.w);
  vlt $v09, $v12, $v07.e3                            ## L:453  |    338 | b = min(radiusY, k2.w);
  vmudm $v24, $v10, $v31.e4                          ## L:454  |   *340 | d = c >> 5;
  vadd $v08, $v08, $v11.v                            ## L:455  |    341 | a:sint = a + radiusX;
  vadd $v09, $v09, $v12.v                            ## L:456  |    342 | b:sint = b + radiusY;
  vge $v24, $v24, $v30.e6                            ## L:458  |   *344 | d = max(d, VSHIFT.Z);
  vlt $v29, $v10, $v03.e2                            ## L:459  |    345 | VTEMP = c < k.z;
  vmrg $v24, $v28, $v24                              ## L:460  |  **348 | d = select(kind, d);
  vmrg $v08, $v08, $v11                              ## L:461  |    349 | a = select(a, radiusX);
  vmrg $v09, $v09, $v12                              ## L:462  |    350 | b = select(b, radiusY);
  vlt $v08, $v08, $v31.e6                            ## L:463  |  **353 | a = min(a, VSHIFT8.Z);
  vlt $v09, $v09, $v31.e6                            ## L:464  |    354 | b = min(b, VSHIFT8.Z);
  veq $v29, $v15, $v30.e7                            ## L:465  |    355 | VTEMP = shape == 1;
  vmrg $v28, $v24, $v28                              ## L:466  |    356 | kind = select(d, kind);
  vmrg $v11, $v08, $v11                              ## L:467  |    357 | radiusX = select(a, radiusX);
  vmrg $v12, $v09, $v12                              ## L:468  |    358 | radiusY = select(b, radiusY);
  LABEL_GlowSparksPlace_0017:
  vmudn $v08, $v11, $v07.e0                          ## L:472  |  **361 | a = radiusX * k2.x;
  vmudn $v09, $v12, $v07.e0                          ## L:473  |    362 | b = radiusY * k2.x;
  vge $v24, $v11, $v03.e1                            ## L:474  |    363 | d = max(radiusX, k.y);
  vge $v25, $v12, $v03.e1                            ## L:475  |    364 | e = max(radiusY, k.y);
  vlt $v08, $v08, $v03.e0                            ## L:476  |    365 | a = min(a, k.x);
  vlt $v09, $v09, $v03.e0                            ## L:477  |    366 | b = min(b, k.x);
  vand $v27, $v14, $v03.e5                           ## L:478  |    367 | brightness = blueAlpha & k.Y;
  vmudl $v20, $v13, $v31.e7                          ## L:479  |    368 | red = redGreen >>> 8;
  vge $v08, $v08, $v11                               ## L:480  |    369 | a = max(a, radiusX);
  vge $v09, $v09, $v12                               ## L:481  |    370 | b = max(b, radiusY);
  vge $v29, $v11, $v03.e0                            ## L:482  |    371 | VTEMP = radiusX >= k.x;
  vmrg $v11, $v24, $v03.e0                           ## L:483  |    372 | radiusX = select(d, k.x);
  vge $v29, $v12, $v03.e0                            ## L:484  |    373 | VTEMP = radiusY >= k.x;
  vmrg $v12, $v25, $v03.e0                           ## L:485  |    374 | radiusY = select(e, k.x);
  vand $v21, $v13, $v03.e5                           ## L:486  |    375 | green = redGreen & k.Y;
  vmudl $v22, $v14, $v31.e7                          ## L:487  |    376 | blue = blueAlpha >>> 8;
  vmudn $v27, $v27, $v03.e4                          ## L:489  |    377 | brightness *= k.X;
  vrcp $v25.e0, $v11.e0                              ## L:492  |    378 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e0, $v11.e0                             ## L:492  |    379 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e1, $v11.e1                              ## L:492  |    380 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e1, $v11.e1                             ## L:492  |    381 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e2, $v11.e2                              ## L:492  |    382 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e2, $v11.e2                             ## L:492  |    383 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e3, $v11.e3                              ## L:492  |    384 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e3, $v11.e3                             ## L:492  |    385 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e4, $v11.e4                              ## L:492  |    386 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e4, $v11.e4                             ## L:492  |    387 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e5, $v11.e5                              ## L:492  |    388 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e5, $v11.e5                             ## L:492  |    389 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e6, $v11.e6                              ## L:492  |    390 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e6, $v11.e6                             ## L:492  |    391 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v25.e7, $v11.e7                              ## L:492  |    392 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcph $v24.e7, $v11.e7                             ## L:492  |    393 | vec32<$v24> inverseX = invert_half(radiusX);
  vrcp $v14.e0, $v12.e0                              ## L:493  |    394 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e0, $v12.e0                             ## L:493  |    395 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e1, $v12.e1                              ## L:493  |    396 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e1, $v12.e1                             ## L:493  |    397 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e2, $v12.e2                              ## L:493  |    398 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e2, $v12.e2                             ## L:493  |    399 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e3, $v12.e3                              ## L:493  |    400 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e3, $v12.e3                             ## L:493  |    401 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e4, $v12.e4                              ## L:493  |    402 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e4, $v12.e4                             ## L:493  |    403 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e5, $v12.e5                              ## L:493  |    404 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e5, $v12.e5                             ## L:493  |    405 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e6, $v12.e6                              ## L:493  |    406 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e6, $v12.e6                             ## L:493  |    407 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcp $v14.e7, $v12.e7                              ## L:493  |    408 | vec32<$v13> inverseY = invert_half(radiusY);
  vrcph $v13.e7, $v12.e7                             ## L:493  |    409 | vec32<$v13> inverseY = invert_half(radiusY);
  vadd $v18, $v24, $v30.e7                           ## L:494  |    410 | scaleX:sint = inverseX:sint + 1;
  vmudn $v20, $v20, $v03.e4                          ## L:495  |    411 | red *= k.X;
  vmudn $v21, $v21, $v03.e4                          ## L:496  |    412 | green *= k.X;
  vadd $v19, $v13, $v30.e7                           ## L:497  |    413 | scaleY:sint = inverseY:sint + 1;
  vmudn $v22, $v22, $v03.e4                          ## L:499  |    414 | blue *= k.X;
  vmudh $v08, $v08, $v18.v                           ## L:500  |    415 | a = a:sint * scaleX;
  vmudl $v27, $v27, $v02.e2                          ## L:501  |    416 | asm_op("vmudl", brightness, brightness, options.z);
  vmudh $v09, $v09, $v19.v                           ## L:502  |    417 | b = b:sint * scaleY;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0018         ## L:509  |      ^ | if(isShaped != 0) {
  nop                                                ## L:509  |   *419 | if(isShaped != 0) {
  vsubc $v10, $v15, $v30.e6                          ## L:511  |    420 | c = shape - 2;
  vor $v13, $v16, $v04.v                             ## L:512  |    421 | top = centreX | ones;
  vor $v14, $v17, $v04.v                             ## L:513  |    422 | bottom = centreY | ones;
  vmudl $v25, $v15, $v31.e0                          ## L:514  |    423 | work = shape >>> 1;
  vsubc $v29, $v10, $v02.e6                          ## L:515  |    424 | VTEMP = c - options.Z;
  vadd $v24, $v00, $v00.v                            ## L:516  |    425 | right:sint = VZERO + VZERO;
  veq $v29, $v25, $v00.e0                            ## L:517  |   *427 | VTEMP = work == 0;
  vmrg $v08, $v08, $v07.e4                           ## L:518  |    428 | a = select(a, k2.X);
  vmrg $v09, $v09, $v07.e4                           ## L:519  |    429 | b = select(b, k2.X);
  vmrg $v11, $v11, $v02.e4                           ## L:520  |    430 | radiusX = select(radiusX, options.X);
  vmrg $v12, $v12, $v02.e5                           ## L:521  |    431 | radiusY = select(radiusY, options.Y);
  vmrg $v16, $v16, $v13                              ## L:522  |    432 | centreX = select(centreX, top);
  vmrg $v17, $v17, $v14                              ## L:523  |    433 | centreY = select(centreY, bottom);
  vmrg $v28, $v28, $v07.e6                           ## L:524  |    434 | kind = select(kind, k2.Z);
  vmrg $v26, $v26, $v07.e7                           ## L:525  |    435 | left = select(left, k2.W);
  vmrg $v24, $v04, $v24                              ## L:526  |    436 | right = select(ones, right);
  vlt $v06, $v06, $v24                               ## L:527  | ***440 | shows = min(shows, right);
  vor $v15, $v00, $v10                               ## L:528  |    441 | shape = c;
  LABEL_GlowSparksPlace_0018:
  vsub $v25, $v16, $v11.v                            ## L:532  |    442 | work:sint = centreX - radiusX;
  vsub $v13, $v17, $v12.v                            ## L:533  |    443 | top:sint = centreY - radiusY;
  vadd $v24, $v16, $v11.v                            ## L:534  |    444 | right:sint = centreX + radiusX;
  vadd $v14, $v17, $v12.v                            ## L:535  |    445 | bottom:sint = centreY + radiusY;
  vmulf $v08, $v08, $v09.v                           ## L:536  |    446 | a:sfract = a * b;
  vadd $v25, $v25, $v30.e4                           ## L:537  |    447 | work:sint = work + 8;
  vadd $v13, $v13, $v30.e4                           ## L:538  |    448 | top:sint = top + 8;
  vadd $v24, $v24, $v07.e2                           ## L:539  |    449 | right:sint = right + k2.z;
  vadd $v14, $v14, $v07.e2                           ## L:540  |    450 | bottom:sint = bottom + k2.z;
  vmudl $v27, $v27, $v08                             ## L:541  |    451 | asm_op("vmudl", brightness, brightness, a);
  vmudm $v25, $v25, $v31.e3                          ## L:542  |    452 | work >>= 4;
  vmudm $v13, $v13, $v31.e3                          ## L:543  |    453 | top >>= 4;
  vmudm $v24, $v24, $v31.e3                          ## L:544  |    454 | right >>= 4;
  vmudm $v14, $v14, $v31.e3                          ## L:545  |    455 | bottom >>= 4;
  vmudl $v20, $v20, $v27                             ## L:546  |    456 | asm_op("vmudl", red, red, brightness);
  vge $v26, $v26, $v25                               ## L:547  |    457 | left = max(left, work);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  beq $s2, $zero, LABEL_GlowSparksPlace_0019         ## L:550  |      ^ | if(isShaped != 0) {
  vge $v10, $v13, $v00                               ## L:549  |   *459 | c = max(top, VZERO);
  vsub $v08, $v04, $v13.v                            ## L:552  |    460 | a:sint = ones - top;
  vmudn $v29, $v15, $v02.e7                          ## L:553  |    461 | VTEMP = shape * options.W;
  vmadm $v29, $v04, $v01.e3                          ## L:554  |    462 | VTEMP = ones:sint +* panel:ufract.w;
  vmadm $v29, $v08, $v07.e3                          ## L:555  |   *464 | VTEMP = a:sint +* k2:ufract.w;
  vmadh $v08, $v04, $v01.e2                          ## L:556  |    465 | a = ones:sint +* panel.z;
  vmadn $v09, $v00, $v00.v                           ## L:557  |    466 | b = VZERO +* VZERO;
  vne $v29, $v28, $v07.e6                            ## L:558  |    467 | VTEMP = kind != k2.Z;
  vmrg $v18, $v18, $v08                              ## L:559  |   *469 | scaleX = select(scaleX, a);
  vmrg $v19, $v19, $v09                              ## L:560  |    470 | scaleY = select(scaleY, b);
  LABEL_GlowSparksPlace_0019:
  vlt $v24, $v24, $v01.e6                            ## L:570  |    471 | right = min(right, panel.Z);
  vlt $v14, $v14, $v01.e7                            ## L:571  |    472 | bottom = min(bottom, panel.W);
  vmudl $v15, $v10, $v02.e1                          ## L:572  |    473 | asm_op("vmudl", band, c, options.y);
  vmudm $v08, $v26, $v31.e3                          ## L:573  |    474 | list = left >> 4;
  vsub $v25, $v24, $v26.v                            ## L:574  |    475 | work:sint = right - left;
  vsub $v13, $v14, $v10.v                            ## L:575  |    476 | top:sint = bottom - c;
  vlt $v06, $v06, $v24                               ## L:576  |    477 | shows = min(shows, right);
  vmudn $v11, $v15, $v02.e0                          ## L:577  |    478 | firstRow = band * options.x;
  vand $v26, $v26, $v07.e1                           ## L:578  |    479 | left &= k2.y;
  vadd $v24, $v25, $v07.e2                           ## L:579  |    480 | right:sint = work + k2.z;
  vlt $v06, $v06, $v25                               ## L:580  |    481 | shows = min(shows, work);
  vsub $v14, $v14, $v11.v                            ## L:581  |    482 | bottom:sint = bottom - firstRow;
  vsub $v10, $v10, $v11.v                            ## L:582  |    483 | c:sint = c - firstRow;
  vmudm $v24, $v24, $v31.e2                          ## L:583  |    484 | right >>= 3;
  vlt $v13, $v13, $v27                               ## L:584  |    485 | top = min(top, brightness);
  vlt $v12, $v14, $v02.e0                            ## L:585  |    486 | endRow = min(bottom, options.x);
  vmudh $v29, $v08, $v30.e5                          ## L:586  |    487 | VTEMP = list:sint * 4;
  vmadh $v29, $v15, $v03.e6                          ## L:587  |    488 | VTEMP = band:sint +* k.Z;
  vmadh $v08, $v04, $v30.e4                          ## L:588  |    489 | list = ones:sint +* 8;
  vmudn $v09, $v24, $v30.e6                          ## L:590  |    490 | rounding = right * 2;
  vlt $v06, $v06, $v13                               ## L:591  |    491 | shows = min(shows, top);
  vsub $v10, $v12, $v10.v                            ## L:592  |    492 | c:sint = endRow - c;
  vsub $v14, $v14, $v12.v                            ## L:593  |    493 | bottom:sint = bottom - endRow;
  vor $v09, $v09, $v04.v                             ## L:594  |    494 | rounding |= ones;
  vge $v29, $v06, $v30.e7                            ## L:595  |    495 | VTEMP = shows >= 1;
  vmrg $v08, $v08, $v07.e5                           ## L:596  |    496 | list = select(list, k2.Y);
  vmudn $v25, $v26, $v30.e3                          ## L:597  |    497 | work = left * 16;
  vand $v09, $v09, $v07.e0                           ## L:598  |    498 | rounding &= k2.x;
  vsub $v10, $v10, $v30.e7                           ## L:599  |    499 | c:sint = c - 1;
  vsub $v14, $v14, $v30.e7                           ## L:600  |    500 | bottom:sint = bottom - 1;
  veq $v29, $v28, $v00.e0                            ## L:601  |    501 | VTEMP = kind == 0;
  vmrg $v09, $v09, $v04                              ## L:602  |    502 | rounding = select(rounding, ones);
  vsub $v16, $v16, $v25.v                            ## L:603  |    503 | centreX:sint = centreX - work;      store(list, scratch, 128);
  sqv $v08, 0, 128, $sp                              ## L:603  |      ^ | centreX:sint = centreX - work;      store(list, scratch, 128);
  vmudl $v21, $v21, $v27                             ## L:604  |    504 | asm_op("vmudl", green, green, brightness);
  vmudl $v22, $v22, $v27                             ## L:605  |    505 | asm_op("vmudl", blue, blue, brightness);
  vor $v10, $v10, $v09.v                             ## L:607  |    506 | c |= rounding;
  vor $v14, $v14, $v09.v                             ## L:608  |    507 | bottom |= rounding;
  vmudn $v24, $v24, $v03.e4                          ## L:609  |    508 | right *= k.X;
  vsub $v22, $v22, $v21.v                            ## L:610  |    509 | blue:sint = blue - green;
  vsub $v11, $v12, $v10.v                            ## L:611  |    510 | firstRow:sint = endRow - c;
  vsub $v21, $v21, $v20.v                            ## L:612  |    511 | green:sint = green - red;
  vne $v29, $v28, $v07.e6                            ## L:613  |    512 | VTEMP = kind != k2.Z;
  vmrg $v16, $v16, $v01.e1                           ## L:614  |    513 | centreX = select(centreX, panel.y);
  vge $v11, $v11, $v04                               ## L:615  |    514 | firstRow = max(firstRow, ones);
  vor $v15, $v00, $v28                               ## L:618  |    515 | vec16<$v15> lastField = kind;
  vmudh $v29, $v14, $v30.e6                          ## L:619  |    516 | VTEMP = bottom:sint * 2;
  vmadh $v13, $v04, $v30.e6                          ## L:620  |    517 | rowsBelow = ones:sint +* 2;
  vor $v14, $v00, $v24                               ## L:622  |    518 | vec16<$v14> strips = right;
  vsub $v11, $v11, $v30.e7                           ## L:623  |    519 | firstRow:sint = firstRow - 1;
  vmudh $v29, $v10, $v30.e6                          ## L:624  |    520 | VTEMP = c:sint * 2;
  vmadh $v29, $v04, $v30.e6                          ## L:625  |    521 | VTEMP = ones:sint +* 2;
  vmadh $v12, $v11, $v30.e6                          ## L:628  |   *523 | endRow = firstRow:sint +* 2;
  vmudn $v29, $v26, $v30.e7                          ## L:629  |    524 | VTEMP = left * 1;
  vmadn $v10, $v11, $v03.e7                          ## L:630  |    525 | at = firstRow +* k.W;
  vmudn $v11, $v11, $v30.e6                          ## L:631  |    526 | firstRow *= 2;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  stv $v16, 2, 16, $sp                               ## L:634  |      ^ | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 4, 32, $sp                               ## L:634  |    527 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 6, 48, $sp                               ## L:634  |    528 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 8, 64, $sp                               ## L:634  |    529 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 10, 80, $sp                              ## L:634  |    530 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 12, 96, $sp                              ## L:634  |    531 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  stv $v16, 14, 112, $sp                             ## L:634  |    532 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 14, 16, $sp                              ## L:634  |    533 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 12, 32, $sp                              ## L:634  |    534 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 10, 48, $sp                              ## L:634  |    535 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 8, 64, $sp                               ## L:634  |    536 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 6, 80, $sp                               ## L:634  |    537 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 4, 96, $sp                               ## L:634  |    538 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ltv $v16, 2, 112, $sp                              ## L:634  |    539 | centreX = transpose(centreX, scratch, 8, 8); ## Barrier: 0x2
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  stv $v08, 2, 16, $sp                               ## L:636  |  **542 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 4, 32, $sp                               ## L:636  |    543 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 6, 48, $sp                               ## L:636  |    544 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 8, 64, $sp                               ## L:636  |    545 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 10, 80, $sp                              ## L:636  |    546 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 12, 96, $sp                              ## L:636  |    547 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  stv $v08, 14, 112, $sp                             ## L:636  |    548 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 14, 16, $sp                              ## L:636  |    549 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 12, 32, $sp                              ## L:636  |    550 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 10, 48, $sp                              ## L:636  |    551 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 8, 64, $sp                               ## L:636  |    552 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 6, 80, $sp                               ## L:636  |    553 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 4, 96, $sp                               ## L:636  |    554 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ltv $v08, 2, 112, $sp                              ## L:636  |    555 | list = transpose(list, scratch, 8, 8); ## Barrier: 0x4
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_001C:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:126  |  **558 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_001C         ## L:120  |  **561 | asm("## fence");
  nop                                                ## L:120  |   *563 | asm("## fence");
  LABEL_GlowSparksPlace_001D:
  sqv $v16, 0, 0, $k1                                ## L:639  |    564 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v17, 0, 32, $k1                               ## L:639  |    565 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v18, 0, 64, $k1                               ## L:639  |    566 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v19, 0, 96, $k1                               ## L:639  |    567 | store(centreX, outAt, 0); store(centreY, outAt, 32); store(scaleX, outAt, 64); store(scaleY, outAt, 96);
  sqv $v20, 0, 128, $k1                              ## L:640  |    568 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v21, 0, 160, $k1                              ## L:640  |    569 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v22, 0, 192, $k1                              ## L:640  |    570 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v23, 0, 224, $k1                              ## L:640  |    571 | store(red, outAt, 128);   store(green, outAt, 160);  store(blue, outAt, 192);  store(nearest, outAt, 224);
  sqv $v08, 0, 16, $k1                               ## L:641  |    572 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v09, 0, 48, $k1                               ## L:641  |    573 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v10, 0, 80, $k1                               ## L:641  |    574 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v11, 0, 112, $k1                              ## L:641  |    575 | store(list, outAt, 16);      store(rounding, outAt, 48);   store(at, outAt, 80);      store(firstRow, outAt, 112);
  sqv $v12, 0, 144, $k1                              ## L:642  |    576 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v13, 0, 176, $k1                              ## L:642  |    577 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v14, 0, 208, $k1                              ## L:642  |    578 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  sqv $v15, 0, 240, $k1                              ## L:642  |    579 | store(endRow, outAt, 144);   store(rowsBelow, outAt, 176); store(strips, outAt, 208); store(lastField, outAt, 240);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  lhu $s7, 128($sp)                                  ## L:645  |    580 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s6, 130($sp)                                  ## L:645  |    581 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s5, 132($sp)                                  ## L:645  |    582 | u32 l0:u16 = load(scratch, 128); u32 l1:u16 = load(scratch, 130); u32 l2:u16 = load(scratch, 132);
  lhu $s4, 134($sp)                                  ## L:646  |    583 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $s3, 136($sp)                                  ## L:646  |    584 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $fp, 138($sp)                                  ## L:646  |    585 | u32 l3:u16 = load(scratch, 134); u32 l4:u16 = load(scratch, 136); u32 l5:u16 = load(scratch, 138);
  lhu $t9, 140($sp)                                  ## L:647  |    586 | u32 l6:u16 = load(scratch, 140); u32 l7:u16 = load(scratch, 142);
  lhu $t8, 142($sp)                                  ## L:647  |    587 | u32 l6:u16 = load(scratch, 140); u32 l7:u16 = load(scratch, 142);
  or $t7, $zero, $a1                                 ## L:648  |    588 | u32 first = records;
  lw $t6, %lo(HEADS)($s7)                            ## L:323  |    589 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s7)                            ## L:324  |    590 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    591 | records += 32;
  lw $t5, %lo(HEADS)($s6)                            ## L:323  |    592 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s6)                            ## L:324  |    593 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    594 | records += 32;
  lw $t4, %lo(HEADS)($s5)                            ## L:323  |    595 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s5)                            ## L:324  |    596 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    597 | records += 32;
  lw $t3, %lo(HEADS)($s4)                            ## L:323  |    598 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s4)                            ## L:324  |    599 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    600 | records += 32;
  sw $t6, 16($k1)                                    ## L:651  |    601 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t5, 48($k1)                                    ## L:651  |    602 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t4, 80($k1)                                    ## L:651  |    603 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  sw $t3, 112($k1)                                   ## L:651  |    604 | store(h0, outAt, 16); store(h1, outAt, 48); store(h2, outAt, 80); store(h3, outAt, 112);
  lw $t6, %lo(HEADS)($s3)                            ## L:323  |    605 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($s3)                            ## L:324  |    606 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    607 | records += 32;
  lw $t5, %lo(HEADS)($fp)                            ## L:323  |    608 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($fp)                            ## L:324  |    609 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    610 | records += 32;
  lw $t4, %lo(HEADS)($t9)                            ## L:323  |    611 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($t9)                            ## L:324  |    612 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    613 | records += 32;
  lw $t3, %lo(HEADS)($t8)                            ## L:323  |    614 | head = load(listAt, HEADS);
  sw $a1, %lo(HEADS)($t8)                            ## L:324  |    615 | store(records, listAt, HEADS);
  addiu $a1, $a1, 32                                 ## L:325  |    616 | records += 32;
  sw $t6, 144($k1)                                   ## L:653  |    617 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t5, 176($k1)                                   ## L:653  |    618 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t4, 208($k1)                                   ## L:653  |    619 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  sw $t3, 240($k1)                                   ## L:653  |    620 | store(h0, outAt, 144); store(h1, outAt, 176); store(h2, outAt, 208); store(h3, outAt, 240);
  addiu $t6, $zero, 255                              ## L:654  |    621 | h0 = 256 - 1;
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:158  |    622 | set_dma_addr_rsp(buffer);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:159  |    623 | set_dma_addr_rdram(address);
  mtc0 $t6, COP0_DMA_WRITE                           ## L:160  |  **626 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  addiu $v0, $s0, 128                                ## L:661  |    627 | temp = bytesToRead + 128;
  bgtz $v0, NextGroup                                ## L:662  |    628 | if(temp > 0) goto NextGroup;
  nop                                                ## L:662  |   *630 | if(temp > 0) goto NextGroup;
  ori $s7, $zero, %lo(HEADS)                         ## L:664  |    631 | u32 at = HEADS;
  addiu $s6, $zero, 2111                             ## L:665  |    632 | u32 length = 2112 - 1;
  LABEL_GlowSparksPlace_001F:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:134  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksPlace_001F         ## L:134  |    633 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:134  |   *635 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksPlace_0020:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:158  |    636 | set_dma_addr_rsp(buffer);
  mtc0 $a2, COP0_DMA_RAMADDR                         ## L:159  |    637 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_WRITE                           ## L:160  |  **640 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  LABEL_GlowSparksPlace_0021:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:126  |    641 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:120  |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowSparksPlace_0021         ## L:120  |  **644 | asm("## fence");
  nop                                                ## L:120  |   *646 | asm("## fence");
  LABEL_GlowSparksPlace_0022:
  j RSPQ_Loop                                        ## L:121  |    647 | }
  nop                                                ## L:121  |   *649 | }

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