## rspasm stamp: source=f9ec90b0 assembly=54d9e4ad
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
#define SUBTRACT_TO_SIGN 7
#define LAYER_TO_SIGN 6
#define ROW_STEP 8
#define WINDOW_STEP 384
#define R2 96
#define G2 128
#define B2 160
#define R3 192
#define G3 224
#define B3 256
#define R4 288
#define G4 320
#define B4 352
#define SECOND_RED leftRed
#define SECOND_GREEN leftGreen
#define SECOND_BLUE leftBlue
#define SECOND_WEIGHT rows.y
#define THIRD_WEIGHT rows.z
#define FOURTH_WEIGHT rows.w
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
    RSPQ_DefineCommand GlowSparksDraw, 28
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    PIXEL_CENTRES: .half 8, 24, 40, 56, 72, 88, 104, 120
    .align 4
    ADDING: .half 65535, 2048, 64, 2, 31, 255, 0, 0
    .align 4
    SUBTRACTING: .half 0, 63488, 65472, 65534, 31, 0, 0, 0
    .align 4
    EVEN_LANES: .half 1, 0, 1, 0, 1, 0, 1, 0

.bss
  TEMP_STATE_MEM_START:
    .align 4
    SLOTS: .ds.b 64
    TILES: .ds.b 3072
    .align 1
    ROW_WEIGHTS: .ds.b 48
    HEADS: .ds.b 176
    .align 1
    PANEL_WIDTH: .ds.b 2
    .align 1
    TARGET_ROWS: .ds.b 2
    .align 1
    BAND_TOP: .ds.b 2
    .align 1
    WHITE_LEVEL: .ds.b 2
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

Transfer:
  lhu $t7, %lo(PANEL_WIDTH + 0)                      ## L:153  |      ^ | s32<$t7> right:u16 = load(PANEL_WIDTH);
  lhu $t8, %lo(TARGET_ROWS + 0)                      ## L:154  |      2 | u32<$t8> rows:u16 = load(TARGET_ROWS);
  addu $t9, $t4, $t5                                 ## L:155  |      3 | s32<$t9> bytes = left + span;
  subu $t7, $t7, $t9                                 ## L:156  |      4 | right -= bytes;
  sllv $t5, $t5, $t3                                 ## L:157  |      5 | span <<= shift;
  sllv $t4, $t4, $t3                                 ## L:158  |      6 | left <<= shift;
  or $v0, $t4, $t7                                   ## L:159  |      7 | temp = left | right;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bltz $v0, CutTile                                  ## L:162  |      8 | if(temp < 0) goto CutTile;
  addiu $t9, $t5, 65535                              ## L:161  |    *10 | bytes = span - 1;
  subu $t2, $t2, $t5                                 ## L:163  |     11 | stride -= span;
  sll $t2, $t2, 20                                   ## L:164  |     12 | stride <<= 20;
  addiu $t8, $t8, 65535                              ## L:165  |     13 | rows -= 1;
  sll $t8, $t8, 12                                   ## L:166  |     14 | rows <<= 12;
  or $t9, $t9, $t2                                   ## L:167  |     15 | bytes |= stride;
  or $t9, $t9, $t8                                   ## L:168  |     16 | bytes |= rows;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  addiu $t8, $zero, 1                                ## L:170  |     17 | rows = 1;
  FirstRow:
  addu $t1, $t1, $t4                                 ## L:173  |     18 | address += left;
  LABEL_Transfer_0002:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:101  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Transfer_0002                ## L:101  |     19 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:101  |    *21 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Transfer_0003:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:176  |     22 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:177  |     23 | set_dma_addr_rdram(address);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t6, $zero, WriteRow                           ## L:180  |     24 | if(isWrite != 0) goto WriteRow;
  addiu $t8, $t8, 65535                              ## L:179  |    *26 | rows -= 1;
  mtc0 $t9, COP0_DMA_READ                            ## L:181  |     27 | set_dma_read(bytes);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  RowStarted:
  addu $t0, $t0, $t5                                 ## L:184  |     28 | buffer += span;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t8, $zero, LABEL_Transfer_0002                ## L:187  |     29 | if(rows != 0) goto NextRow;
  addu $t1, $t1, $t2                                 ## L:186  |    *31 | address += stride;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  Transferred:
  jr $ra # inline-ASM                                ## L:190  |      0 | asm("jr $ra");
  nop # inline-ASM                                   ## L:191  |      0 | asm("nop");
  WriteRow:
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j RowStarted                                       ## L:196  |     32 | goto RowStarted;
  mtc0 $t9, COP0_DMA_WRITE                           ## L:195  |    *34 | set_dma_write(bytes);
  CutTile:
  sllv $t7, $t7, $t3                                 ## L:199  |     35 | right <<= shift;
  bgez $t7, LABEL_Transfer_0006                      ## L:200  |     36 | if(right < 0) bytes += right;
  nop                                                ## L:200  |    *38 | if(right < 0) bytes += right;
  addu $t9, $t9, $t7                                 ## L:200  |     39 | if(right < 0) bytes += right;
  LABEL_Transfer_0006:
  bgez $t4, LABEL_Transfer_0007                      ## L:201  |     40 | if(left < 0) {
  nop                                                ## L:201  |    *42 | if(left < 0) {
  addu $t9, $t9, $t4                                 ## L:202  |     43 | bytes += left;
  subu $t0, $t0, $t4                                 ## L:203  |     44 | buffer -= left;
  or $t4, $zero, $zero                               ## L:204  |     45 | left = 0;
  LABEL_Transfer_0007:
  bgez $t9, FirstRow                                 ## L:206  |     46 | if(bytes < 0) goto Transferred;
  nop                                                ## L:206  |    *48 | if(bytes < 0) goto Transferred;
  j Transferred                                      ## L:206  |     49 | if(bytes < 0) goto Transferred;
  nop                                                ## L:206  |    *51 | if(bytes < 0) goto Transferred;
ReadTarget:
  or $t6, $zero, $zero                               ## L:234  |      ^ | u32<$t6> isWrite = 0;
  or $s5, $zero, $zero                               ## L:235  |      2 | owesRead = 0;
TransferTarget:
  or $t1, $zero, $a1                                 ## L:265  |      ^ | u32<$t1> address = target;
  srl $t2, $a3, 16                                   ## L:266  |      2 | u32<$t2> stride = strides >> 16;
  srl $t3, $a1, 25                                   ## L:267  |      3 | u32<$t3> shift = target >> 25;
  or $t4, $zero, $k0                                 ## L:268  |      4 | s32<$t4> left = tileX;
  addiu $t5, $zero, 16                               ## L:269  |      5 | u32<$t5> span = 16;
  addiu $t3, $t3, 1                                  ## L:270  |      6 | shift += 1;
  j Transfer                                         ## L:271  |      7 | goto Transfer;
  or $t0, $zero, $s2                                 ## L:264  |     *9 | u32<$t0> buffer = targetTile;
ReadNextDepths:
  or $t1, $zero, $a2                                 ## L:302  |      ^ | u32<$t1> address = depth;
  andi $t2, $a3, 65535                               ## L:303  |      2 | u32<$t2> stride = strides & 0xFFFF;
  addiu $t3, $zero, 1                                ## L:304  |      3 | u32<$t3> shift = 1;
  addiu $t4, $k0, 16                                 ## L:305  |      4 | s32<$t4> left = tileX + 16;
  addiu $t5, $zero, 32                               ## L:306  |      5 | u32<$t5> span = 32;
  or $t6, $zero, $zero                               ## L:307  |      6 | u32<$t6> isWrite = 0;
  j Transfer                                         ## L:308  |      7 | goto Transfer;
  ori $t0, $zero, %lo(TILES)                         ## L:301  |     *9 | u32<$t0> buffer = TILES;
MergeIntoScene:
  sll $v0, $a1, 7                                    ## L:344  |      ^ | temp = target << 7;
  bgez $v0, LABEL_MergeIntoScene_0009                ## L:345  |      2 | if(temp < 0) light = SUBTRACTING;
  ori $t0, $zero, %lo(ADDING)                        ## L:343  |     *4 | u32 light = ADDING;
  ori $t0, $zero, %lo(SUBTRACTING)                   ## L:345  |      5 | if(temp < 0) light = SUBTRACTING;
  LABEL_MergeIntoScene_0009:
  lqv $v22, 0, 0, $t0                                ## L:346  |      6 | k = load(light, 0);
  ori $at, $zero, %lo(WHITE_LEVEL)                   ## L:347  |      7 | k.W = load(WHITE_LEVEL).x;
  lsv $v22, 14, 0, $at                               ## L:347  |      8 | k.W = load(WHITE_LEVEL).x;
  or $t0, $zero, $s1                                 ## L:348  |      9 | light = window;
  or $t1, $zero, $s2                                 ## L:349  |     10 | u32 at = targetTile;
  ori $t2, $zero, %lo(ROW_WEIGHTS)                   ## L:351  |     11 | u32 last = ROW_WEIGHTS;
  lqv $v01, 0, 0, $t1                                ## L:352  |     12 | sceneA = load(at, 0); sceneB = load(at, 16);
  lqv $v02, 0, 16, $t1                               ## L:352  |     13 | sceneA = load(at, 0); sceneB = load(at, 16);
  luv $v07, 0, 0, $t0                                ## L:353  |     14 | redA = load_vec_u8(light, 0);    redB = load_vec_u8(light, 8);
  luv $v10, 0, 8, $t0                                ## L:353  |     15 | redA = load_vec_u8(light, 0);    redB = load_vec_u8(light, 8);
  luv $v08, 0, 32, $t0                               ## L:354  |     16 | greenA = load_vec_u8(light, 32); greenB = load_vec_u8(light, 40);
  luv $v11, 0, 40, $t0                               ## L:354  |     17 | greenA = load_vec_u8(light, 32); greenB = load_vec_u8(light, 40);
  .align 3 # inline-ASM                              ## L:356  |      0 | asm(".align 3");
  LABEL_MergeIntoScene_000A:
  vxor $v03, $v01, $v22.e0                           ## L:358  |      ^ | flippedA = sceneA ^ k.x;                      blueA = load_vec_u8(light, 64);
  luv $v09, 0, 64, $t0                               ## L:358  |     18 | flippedA = sceneA ^ k.x;                      blueA = load_vec_u8(light, 64);
  vxor $v04, $v02, $v22.e0                           ## L:359  |      ^ | flippedB = sceneB ^ k.x;                      blueB = load_vec_u8(light, 72);
  luv $v12, 0, 72, $t0                               ## L:359  |     19 | flippedB = sceneB ^ k.x;                      blueB = load_vec_u8(light, 72);
  vmulf $v07, $v07, $v22.e7                          ## L:360  |      ^ | redA:sfract = redA * k.W;                     keptRed = load(light, 16);
  lqv $v19, 0, 16, $t0                               ## L:360  |     20 | redA:sfract = redA * k.W;                     keptRed = load(light, 16);
  vmulf $v10, $v10, $v22.e7                          ## L:361  |      ^ | redB:sfract = redB * k.W;                     keptGreen = load(light, 48);
  lqv $v20, 0, 48, $t0                               ## L:361  |     21 | redB:sfract = redB * k.W;                     keptGreen = load(light, 48);
  vmudl $v14, $v03, $v31.e5                          ## L:362  |      ^ | roomGA = flippedA >>> 6;                      keptBlue = load(light, 80);
  lqv $v21, 0, 80, $t0                               ## L:362  |     22 | roomGA = flippedA >>> 6;                      keptBlue = load(light, 80);
  vmudl $v17, $v04, $v31.e5                          ## L:363  |      ^ | roomGB = flippedB >>> 6;                      light += 96;
  addiu $t0, $t0, 96                                 ## L:363  |     23 | roomGB = flippedB >>> 6;                      light += 96;
  vmudl $v15, $v03, $v31.e0                          ## L:364  |      ^ | roomBA = flippedA >>> 1;                      temp = at;
  or $v0, $zero, $t1                                 ## L:364  |     24 | roomBA = flippedA >>> 1;                      temp = at;
  vmudl $v18, $v04, $v31.e0                          ## L:365  |      ^ | roomBB = flippedB >>> 1;                      store(outA, last, 0);
  sqv $v05, 0, 0, $t2                                ## L:365  |     25 | roomBB = flippedB >>> 1;                      store(outA, last, 0);
  vmudl $v13, $v03, $v30.e2                          ## L:366  |      ^ | roomRA = flippedA >>> 11;                     store(outB, last, 16);
  sqv $v06, 0, 16, $t2                               ## L:366  |     26 | roomRA = flippedA >>> 11;                     store(outB, last, 16);
  vmudl $v16, $v04, $v30.e2                          ## L:367  |      ^ | roomRB = flippedB >>> 11;                     store(keptRed, light, -96);
  sqv $v19, 0, -96, $t0                              ## L:367  |     27 | roomRB = flippedB >>> 11;                     store(keptRed, light, -96);
  vmulf $v08, $v08, $v22.e7                          ## L:368  |      ^ | greenA:sfract = greenA * k.W;                 store(keptGreen, light, -64);
  sqv $v20, 0, -64, $t0                              ## L:368  |     28 | greenA:sfract = greenA * k.W;                 store(keptGreen, light, -64);
  vmulf $v11, $v11, $v22.e7                          ## L:369  |      ^ | greenB:sfract = greenB * k.W;                 store(keptBlue, light, -32);
  sqv $v21, 0, -32, $t0                              ## L:369  |     29 | greenB:sfract = greenB * k.W;                 store(keptBlue, light, -32);
  vand $v14, $v14, $v22.e4                           ## L:370  |      ^ | roomGA &= k.X;                                store(VZERO, light, -80);
  sqv $v00, 0, -80, $t0                              ## L:370  |     30 | roomGA &= k.X;                                store(VZERO, light, -80);
  vand $v17, $v17, $v22.e4                           ## L:371  |      ^ | roomGB &= k.X;                                store(VZERO, light, -48);
  sqv $v00, 0, -48, $t0                              ## L:371  |     31 | roomGB &= k.X;                                store(VZERO, light, -48);
  vand $v15, $v15, $v22.e4                           ## L:372  |      ^ | roomBA &= k.X;                                store(VZERO, light, -16);
  sqv $v00, 0, -16, $t0                              ## L:372  |     32 | roomBA &= k.X;                                store(VZERO, light, -16);
  vand $v18, $v18, $v22.e4                           ## L:373  |      ^ | roomBB &= k.X;                                last = temp;
  or $t2, $zero, $v0                                 ## L:373  |     33 | roomBB &= k.X;                                last = temp;
  vmulf $v09, $v09, $v22.e7                          ## L:374  |      ^ | blueA:sfract = blueA * k.W;                   at += 32;
  addiu $t1, $t1, 32                                 ## L:374  |     34 | blueA:sfract = blueA * k.W;                   at += 32;
  vmulf $v12, $v12, $v22.e7                          ## L:375  |      ^ | blueB:sfract = blueB * k.W;
  vlt $v13, $v13, $v07                               ## L:376  |     35 | roomRA = min(roomRA, redA);                   redA = load_vec_u8(light, 0);
  luv $v07, 0, 0, $t0                                ## L:376  |      ^ | roomRA = min(roomRA, redA);                   redA = load_vec_u8(light, 0);
  vlt $v14, $v14, $v08                               ## L:377  |     36 | roomGA = min(roomGA, greenA);                 greenA = load_vec_u8(light, 32);
  luv $v08, 0, 32, $t0                               ## L:377  |      ^ | roomGA = min(roomGA, greenA);                 greenA = load_vec_u8(light, 32);
  vlt $v15, $v15, $v09                               ## L:378  |     37 | roomBA = min(roomBA, blueA);
  vlt $v16, $v16, $v10                               ## L:379  |     38 | roomRB = min(roomRB, redB);                   redB = load_vec_u8(light, 8);
  luv $v10, 0, 8, $t0                                ## L:379  |      ^ | roomRB = min(roomRB, redB);                   redB = load_vec_u8(light, 8);
  vlt $v17, $v17, $v11                               ## L:380  |     39 | roomGB = min(roomGB, greenB);                 greenB = load_vec_u8(light, 40);
  luv $v11, 0, 40, $t0                               ## L:380  |      ^ | roomGB = min(roomGB, greenB);                 greenB = load_vec_u8(light, 40);
  vlt $v18, $v18, $v12                               ## L:381  |     40 | roomBB = min(roomBB, blueB);
  vmudn $v29, $v01, $v30.e7                          ## L:382  |     41 | VTEMP = sceneA * 1;
  vmadn $v29, $v13, $v22.e1                          ## L:383  |     42 | VTEMP = roomRA +* k.y;                        sceneA = load(at, 0);
  lqv $v01, 0, 0, $t1                                ## L:383  |      ^ | VTEMP = roomRA +* k.y;                        sceneA = load(at, 0);
  vmadn $v29, $v14, $v22.e2                          ## L:384  |     43 | VTEMP = roomGA +* k.z;
  vmadn $v05, $v15, $v22.e3                          ## L:385  |     44 | outA = roomBA +* k.w;
  vmudn $v29, $v02, $v30.e7                          ## L:386  |     45 | VTEMP = sceneB * 1;
  vmadn $v29, $v16, $v22.e1                          ## L:387  |     46 | VTEMP = roomRB +* k.y;                        sceneB = load(at, 16);
  lqv $v02, 0, 16, $t1                               ## L:387  |      ^ | VTEMP = roomRB +* k.y;                        sceneB = load(at, 16);
  vmadn $v29, $v17, $v22.e2                          ## L:388  |     47 | VTEMP = roomGB +* k.z;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t0, $s2, LABEL_MergeIntoScene_000A            ## L:390  |      ^ | outB = roomBB +* k.w;
  vmadn $v06, $v18, $v22.e3                          ## L:390  |    *49 | outB = roomBB +* k.w;
  LABEL_MergeIntoScene_000B:
  sqv $v05, 0, 0, $t2                                ## L:392  |     50 | store(outA, last, 0);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j NextTile                                         ## L:395  |     51 | goto NextTile;
  sqv $v06, 0, 16, $t2                               ## L:394  |   **54 | store(outB, last, 16);
MergeIntoLayer:
  ori $at, $zero, %lo(ADDING)                        ## L:435  |      ^ | k = load(ADDING);
  lqv $v23, 0, 0, $at                                ## L:435  |      2 | k = load(ADDING);
  ori $at, $zero, %lo(WHITE_LEVEL)                   ## L:436  |      3 | k.W = load(WHITE_LEVEL).x;
  lsv $v23, 14, 0, $at                               ## L:436  |      4 | k.W = load(WHITE_LEVEL).x;
  ori $at, $zero, %lo(EVEN_LANES)                    ## L:437  |      5 | firstLanes = load(EVEN_LANES);
  lqv $v21, 0, 0, $at                                ## L:437  |      6 | firstLanes = load(EVEN_LANES);
  or $t0, $zero, $s1                                 ## L:438  |      7 | u32 light = window;
  or $t1, $zero, $s2                                 ## L:439  |      8 | u32 at = targetTile;
  ori $t2, $zero, %lo(ROW_WEIGHTS)                   ## L:440  |      9 | u32 last = ROW_WEIGHTS;
  addiu $t3, $zero, 8                                ## L:441  |     10 | u32 step = 8;
  addiu $t4, $zero, 96                               ## L:442  |     11 | u32 rowBytes = 96;
  vxor $v22, $v21, $v30.e7                           ## L:443  |      ^ | secondLanes = firstLanes ^ VSHIFT.W;
  llv $v01, 0, 0, $t1                                ## L:400  |     12 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v02, 0, 4, $t1                                ## L:400  |     13 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v01, 4, 8, $t1                                ## L:401  |     14 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v02, 4, 12, $t1                               ## L:401  |     15 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v01, 8, 16, $t1                               ## L:402  |     16 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v02, 8, 20, $t1                               ## L:402  |     17 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v01, 12, 24, $t1                              ## L:403  |     18 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  llv $v02, 12, 28, $t1                              ## L:403  |     19 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  luv $v03, 0, 0, $t0                                ## L:404  |     20 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v04, 0, 32, $t0                               ## L:404  |     21 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v05, 0, 64, $t0                               ## L:404  |     22 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  vmudn $v21, $v21, $v23.e7                          ## L:445  |      ^ | firstLanes *= k.W;
  vmudn $v22, $v22, $v23.e7                          ## L:446  |     23 | secondLanes *= k.W;
  .align 3 # inline-ASM                              ## L:448  |      0 | asm(".align 3");
  LABEL_MergeIntoLayer_000C:
  vnor $v08, $v01, $v00.v                            ## L:450  |     24 | flippedEven = ~even;                                  keptRed.xyzw = load(light, 16).xyzw;
  ldv $v10, 0, 16, $t0                               ## L:450  |      ^ | flippedEven = ~even;                                  keptRed.xyzw = load(light, 16).xyzw;
  vnor $v09, $v02, $v00.v                            ## L:451  |     25 | flippedOdd = ~odd;                                    keptGreen.xyzw = load(light, 48).xyzw;
  ldv $v11, 0, 48, $t0                               ## L:451  |      ^ | flippedOdd = ~odd;                                    keptGreen.xyzw = load(light, 48).xyzw;
  vmulf $v29, $v21, $v03.q0                          ## L:452  |     26 | VTEMP:sfract = firstLanes * red.xxzzXXZZ;             keptBlue.xyzw = load(light, 80).xyzw;
  ldv $v12, 0, 80, $t0                               ## L:452  |      ^ | VTEMP:sfract = firstLanes * red.xxzzXXZZ;             keptBlue.xyzw = load(light, 80).xyzw;
  vmacf $v13, $v22, $v05.q0                          ## L:453  |     27 | upperEven:sfract = secondLanes +* blue.xxzzXXZZ;      temp = light;
  or $v0, $zero, $t0                                 ## L:453  |      ^ | upperEven:sfract = secondLanes +* blue.xxzzXXZZ;      temp = light;
  vmulf $v29, $v21, $v03.q1                          ## L:454  |     28 | VTEMP:sfract = firstLanes * red.yywwYYWW;             light += step;
  addu $t0, $t0, $t3                                 ## L:454  |      ^ | VTEMP:sfract = firstLanes * red.yywwYYWW;             light += step;
  vmacf $v14, $v22, $v05.q1                          ## L:455  |     29 | upperOdd:sfract = secondLanes +* blue.yywwYYWW;       store(outEven.xy, last, 0);
  slv $v06, 0, 0, $t2                                ## L:455  |      ^ | upperOdd:sfract = secondLanes +* blue.yywwYYWW;       store(outEven.xy, last, 0);
  vmulf $v15, $v21, $v04.q0                          ## L:456  |     30 | lowerEven:sfract = firstLanes * green.xxzzXXZZ;       store(outEven.zw, last, 8);
  slv $v06, 4, 8, $t2                                ## L:456  |      ^ | lowerEven:sfract = firstLanes * green.xxzzXXZZ;       store(outEven.zw, last, 8);
  vmulf $v16, $v21, $v04.q1                          ## L:457  |     31 | lowerOdd:sfract = firstLanes * green.yywwYYWW;        store(outEven.XY, last, 16);
  slv $v06, 8, 16, $t2                               ## L:457  |      ^ | lowerOdd:sfract = firstLanes * green.yywwYYWW;        store(outEven.XY, last, 16);
  vmudl $v17, $v08, $v31.e7                          ## L:458  |     32 | roomUE = flippedEven >>> 8;                           store(outEven.ZW, last, 24);
  slv $v06, 12, 24, $t2                              ## L:458  |      ^ | roomUE = flippedEven >>> 8;                           store(outEven.ZW, last, 24);
  vmudl $v18, $v09, $v31.e7                          ## L:459  |     33 | roomUO = flippedOdd >>> 8;                            store(outOdd.xy, last, 4);
  slv $v07, 0, 4, $t2                                ## L:459  |      ^ | roomUO = flippedOdd >>> 8;                            store(outOdd.xy, last, 4);
  vand $v19, $v08, $v23.e5                           ## L:460  |     34 | roomLE = flippedEven & k.Y;                           store(outOdd.zw, last, 12);
  slv $v07, 4, 12, $t2                               ## L:460  |      ^ | roomLE = flippedEven & k.Y;                           store(outOdd.zw, last, 12);
  vand $v20, $v09, $v23.e5                           ## L:461  |     35 | roomLO = flippedOdd & k.Y;                            store(outOdd.XY, last, 20);
  slv $v07, 8, 20, $t2                               ## L:461  |      ^ | roomLO = flippedOdd & k.Y;                            store(outOdd.XY, last, 20);
  vlt $v17, $v17, $v13                               ## L:462  |     36 | roomUE = min(roomUE, upperEven);                      store(outOdd.ZW, last, 28);
  slv $v07, 12, 28, $t2                              ## L:462  |      ^ | roomUE = min(roomUE, upperEven);                      store(outOdd.ZW, last, 28);
  vlt $v18, $v18, $v14                               ## L:463  |     37 | roomUO = min(roomUO, upperOdd);                       store(keptRed.xyzw, temp, 0);
  sdv $v10, 0, 0, $v0                                ## L:463  |      ^ | roomUO = min(roomUO, upperOdd);                       store(keptRed.xyzw, temp, 0);
  vlt $v19, $v19, $v15                               ## L:464  |     38 | roomLE = min(roomLE, lowerEven);                      store(keptGreen.xyzw, temp, 32);
  sdv $v11, 0, 32, $v0                               ## L:464  |      ^ | roomLE = min(roomLE, lowerEven);                      store(keptGreen.xyzw, temp, 32);
  vlt $v20, $v20, $v16                               ## L:465  |     39 | roomLO = min(roomLO, lowerOdd);                       store(keptBlue.xyzw, temp, 64);
  sdv $v12, 0, 64, $v0                               ## L:465  |      ^ | roomLO = min(roomLO, lowerOdd);                       store(keptBlue.xyzw, temp, 64);
  vmudn $v29, $v01, $v30.e7                          ## L:466  |     40 | VTEMP = even * 1;                                     store(VZERO.xyzw, temp, 16);
  sdv $v00, 0, 16, $v0                               ## L:466  |      ^ | VTEMP = even * 1;                                     store(VZERO.xyzw, temp, 16);
  vmadn $v29, $v17, $v31.e7                          ## L:467  |     41 | VTEMP = roomUE +* 256;                                store(VZERO.xyzw, temp, 48);
  sdv $v00, 0, 48, $v0                               ## L:467  |      ^ | VTEMP = roomUE +* 256;                                store(VZERO.xyzw, temp, 48);
  vmadn $v06, $v19, $v30.e7                          ## L:468  |     42 | outEven = roomLE +* 1;                                store(VZERO.xyzw, temp, 80);
  sdv $v00, 0, 80, $v0                               ## L:468  |      ^ | outEven = roomLE +* 1;                                store(VZERO.xyzw, temp, 80);
  vmudn $v29, $v02, $v30.e7                          ## L:469  |     43 | VTEMP = odd * 1;                                      last = at;
  or $t2, $zero, $t1                                 ## L:469  |      ^ | VTEMP = odd * 1;                                      last = at;
  vmadn $v29, $v18, $v31.e7                          ## L:470  |     44 | VTEMP = roomUO +* 256;                                at += 32;
  addiu $t1, $t1, 32                                 ## L:470  |      ^ | VTEMP = roomUO +* 256;                                at += 32;
  vmadn $v07, $v20, $v30.e7                          ## L:471  |     45 | outOdd = roomLO +* 1;
  llv $v01, 0, 0, $t1                                ## L:400  |      ^ | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v02, 0, 4, $t1                                ## L:400  |     46 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v01, 4, 8, $t1                                ## L:401  |     47 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v02, 4, 12, $t1                               ## L:401  |     48 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v01, 8, 16, $t1                               ## L:402  |     49 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v02, 8, 20, $t1                               ## L:402  |     50 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v01, 12, 24, $t1                              ## L:403  |     51 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  llv $v02, 12, 28, $t1                              ## L:403  |     52 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  luv $v03, 0, 0, $t0                                ## L:404  |     53 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v04, 0, 32, $t0                               ## L:404  |     54 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v05, 0, 64, $t0                               ## L:404  |     55 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t0, $s2, LABEL_MergeIntoLayer_000C            ## L:474  |     56 | step = rowBytes - step;
  subu $t3, $t4, $t3                                 ## L:474  |    *58 | step = rowBytes - step;
  LABEL_MergeIntoLayer_000D:
  slv $v06, 0, 0, $t2                                ## L:476  |     59 | store(outEven.xy, last, 0);  store(outOdd.xy, last, 4);
  slv $v07, 0, 4, $t2                                ## L:476  |     60 | store(outEven.xy, last, 0);  store(outOdd.xy, last, 4);
  slv $v06, 4, 8, $t2                                ## L:477  |     61 | store(outEven.zw, last, 8);  store(outOdd.zw, last, 12);
  slv $v07, 4, 12, $t2                               ## L:477  |     62 | store(outEven.zw, last, 8);  store(outOdd.zw, last, 12);
  slv $v06, 8, 16, $t2                               ## L:478  |     63 | store(outEven.XY, last, 16); store(outOdd.XY, last, 20);
  slv $v07, 8, 20, $t2                               ## L:478  |     64 | store(outEven.XY, last, 16); store(outOdd.XY, last, 20);
  slv $v06, 12, 24, $t2                              ## L:479  |     65 | store(outEven.ZW, last, 24);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j NextTile                                         ## L:482  |     66 | goto NextTile;
  slv $v07, 12, 28, $t2                              ## L:481  |    *68 | store(outOdd.ZW, last, 28);
GlowSparksDraw:
  lw $t0, %lo(RSPQ_DMEM_BUFFER) - 12($gp)
  lw $t1, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  lw $t2, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  sw $t0, %lo(PANEL_WIDTH)($zero)                    ## L:512  |    **6 | store(size, PANEL_WIDTH);
  sw $t1, %lo(BAND_TOP)($zero)                       ## L:513  |      7 | store(topAndLevel, BAND_TOP);
  or $s3, $zero, $t2                                 ## L:514  |      8 | bandRows = rows;
  ori $k1, $zero, %lo(HEADS)                         ## L:515  |      9 | headAt = HEADS;
  addiu $t9, $zero, 175                              ## L:517  |     10 | u32 shape = 176 - 1;
  LABEL_GlowSparksDraw_000E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:101  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksDraw_000E          ## L:101  |     11 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:101  |    *13 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksDraw_000F:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:108  |     14 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:109  |     15 | set_dma_addr_rdram(address);
  mtc0 $t9, COP0_DMA_READ                            ## L:110  |   **18 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  sll $t9, $s3, 5                                    ## L:522  |     19 | u32 depthBytes = bandRows << 5;
  beq $a2, $zero, LABEL_GlowSparksDraw_0010          ## L:523  |     20 | if(depth != 0) window += depthBytes;
  ori $s1, $zero, %lo(TILES)                         ## L:521  |    *22 | window = TILES;
  addu $s1, $s1, $t9                                 ## L:523  |     23 | if(depth != 0) window += depthBytes;
  LABEL_GlowSparksDraw_0010:
  sll $v0, $s3, 4                                    ## L:524  |     24 | temp = bandRows << 4;
  addu $v0, $v0, $t9                                 ## L:525  |     25 | temp += depthBytes;
  addu $s2, $s1, $v0                                 ## L:526  |     26 | targetTile = window + temp;
  or $t8, $zero, $s1                                 ## L:527  |     27 | u32 at = window;
  LABEL_GlowSparksDraw_0011:
  sqv $v00, 0, 0, $t8                                ## L:529  |     28 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 16, $t8                               ## L:529  |     29 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 32, $t8                               ## L:529  |     30 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 48, $t8                               ## L:530  |     31 | store(VZERO, at, 48); store(VZERO, at, 64);
  sqv $v00, 0, 64, $t8                               ## L:530  |     32 | store(VZERO, at, 48); store(VZERO, at, 64);
  addiu $t8, $t8, 96                                 ## L:531  |     33 | at += 96;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t8, $s2, LABEL_GlowSparksDraw_0011            ## L:533  |     34 | store(VZERO, at, -16);
  sqv $v00, 0, -16, $t8                              ## L:533  |    *36 | store(VZERO, at, -16);
  LABEL_GlowSparksDraw_0012:
  vmudn $v29, $v00, $v00                             ## L:137  |     37 | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:138  |     38 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  vxor $v28, $v00, $v30.e0                           ## L:538  |     39 | eightPixels = 128;
  ori $at, $zero, %lo(PIXEL_CENTRES)                 ## L:539  |      ^ | vec16 centres = load(PIXEL_CENTRES);
  lqv $v25, 0, 0, $at                                ## L:539  |     40 | vec16 centres = load(PIXEL_CENTRES);
  sra $v0, $t1, 13                                   ## L:541  |     41 | temp = topAndLevel >> 13;
  mtc2 $v0, $v24.e0                                  ## L:542  |    *43 | origin.x = temp;
  ori $at, $zero, 0xFD00                             ## L:543  |     44 | origin.y = -768;
  mtc2 $at, $v24.e1                                  ## L:543  |    *46 | origin.y = -768;
  vadd $v27, $v25, $v24.e0                           ## L:544  |  ***50 | rowCentres:sint = centres + origin.x;
  vadd $v26, $v25, $v24.e1                           ## L:545  |     51 | columnCentres:sint = centres + origin.y;
  addiu $k0, $zero, -48                              ## L:546  |      ^ | tileX = -48;
  addiu $k1, $k1, 65532                              ## L:547  |     52 | headAt -= 4;
  ori $fp, $zero, %lo(SLOTS)                         ## L:548  |     53 | slot = SLOTS;
  addiu $s0, $fp, 32                                 ## L:549  |     54 | record = slot + 32;
  addiu $v1, $zero, 31                               ## L:550  |     55 | recordShape = 32 - 1;
  or $s4, $zero, $zero                               ## L:551  |     56 | reach = 0;
  or $s6, $zero, $zero                               ## L:552  |     57 | isLit = 0;
  or $s5, $zero, $zero                               ## L:553  |     58 | owesRead = 0;
EndTile:
  ## fence # inline-ASM                              ## L:87   |      ^ | asm("## fence");
  bne $s5, $zero, ReadTarget                         ## L:582  |      1 | if(owesRead != 0) ReadTarget();
  ori $ra, $zero, LABEL_EndTile_0013                 ## L:1267 |     *3 | vec16 a, b, c, d, e;
  LABEL_EndTile_0013:
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  LABEL_EndTile_0014:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:93   |      4 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_EndTile_0014                 ## L:87   |    **7 | asm("## fence");
  nop                                                ## L:87   |     *9 | asm("## fence");
  LABEL_EndTile_0015:
  lhu $v0, %lo(PANEL_WIDTH + 0)                      ## L:585  |     10 | temp:u16 = load(PANEL_WIDTH);
  lw $sp, 4($k1)                                     ## L:586  |     11 | link = load(headAt, 4);
  subu $v0, $v0, $k0                                 ## L:588  |    *13 | temp -= tileX;
  slti $at, $v0, 17                                  ## L:589  |     14 | if(temp <= 16) link = 0;
  beq $at, $zero, LABEL_EndTile_0016                 ## L:589  |     15 | if(temp <= 16) link = 0;
  addiu $k1, $k1, 4                                  ## L:587  |    *17 | headAt += 4;
  or $sp, $zero, $zero                               ## L:589  |     18 | if(temp <= 16) link = 0;
  LABEL_EndTile_0016:
  beq $sp, $zero, LABEL_EndTile_0017                 ## L:590  |     19 | if(link != 0) {
  nop                                                ## L:590  |    *21 | if(link != 0) {
  mtc0 $fp, COP0_DMA_SPADDR                          ## L:108  |     22 | set_dma_addr_rsp(buffer);
  mtc0 $sp, COP0_DMA_RAMADDR                         ## L:109  |     23 | set_dma_addr_rdram(address);
  mtc0 $v1, COP0_DMA_READ                            ## L:110  |   **26 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $a2, $zero, ReadNextDepths                     ## L:592  |     27 | if(depth != 0) ReadNextDepths();
  ori $ra, $zero, LABEL_EndTile_0018                 ## L:1267 |    *29 | vec16 a, b, c, d, e;
  LABEL_EndTile_0018:
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  LABEL_EndTile_0017:
  beq $s6, $zero, NextTile                           ## L:596  |     30 | if(isLit == 0) goto NextTile;
  sll $v0, $a1, 6                                    ## L:595  |    *32 | temp = target << 6;
  bgez $v0, MergeIntoScene                           ## L:597  |     33 | if(temp < 0) goto MergeIntoLayer;
  nop                                                ## L:597  |    *35 | if(temp < 0) goto MergeIntoLayer;
  j MergeIntoLayer                                   ## L:597  |     36 | if(temp < 0) goto MergeIntoLayer;
  nop                                                ## L:597  |    *38 | if(temp < 0) goto MergeIntoLayer;
NextTile:
  LABEL_NextTile_001B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:93   |      1 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NextTile_001B                ## L:87   |    **4 | asm("## fence");
  nop                                                ## L:87   |     *6 | asm("## fence");
  LABEL_NextTile_001C:
  ori $ra, $zero, LABEL_NextTile_001D                ## L:1267 |      7 | vec16 a, b, c, d, e;
  bne $s6, $zero, TransferTarget                     ## L:628  |      8 | if(isLit != 0) TransferTarget();
  addiu $t6, $zero, 1                                ## L:627  |    *10 | u32<$t6> isWrite = 1;
  LABEL_NextTile_001D:
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  lhu $v0, %lo(PANEL_WIDTH + 0)                      ## L:631  |     11 | temp:u16 = load(PANEL_WIDTH);
  vadd $v26, $v26, $v31.e7                           ## L:632  |      ^ | columnCentres:sint = columnCentres + 256;
  addiu $k0, $k0, 16                                 ## L:633  |     12 | tileX += 16;
  andi $s4, $s4, 16                                  ## L:634  |     13 | reach &= 16;
  or $s6, $s4, $sp                                   ## L:635  |     14 | isLit = reach | link;
  or $s5, $zero, $s6                                 ## L:636  |     15 | owesRead = isLit;
  subu $v0, $v0, $k0                                 ## L:637  |     16 | temp -= tileX;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $sp, $zero, DrawPiece                          ## L:640  |     17 | if(link != 0) goto DrawPiece;
  or $s4, $zero, $zero                               ## L:639  |    *19 | reach = 0;
  bgtz $v0, EndTile                                  ## L:641  |     20 | if(temp > 0) goto EndTile;
  nop                                                ## L:641  |    *22 | if(temp > 0) goto EndTile;
  ori $k1, $zero, %lo(HEADS)                         ## L:644  |     23 | headAt = HEADS;
  addiu $k1, $k1, 88                                 ## L:645  |     24 | headAt += 88;
  addiu $a0, $a0, 88                                 ## L:646  |     25 | heads += 88;
  addiu $t0, $zero, 87                               ## L:647  |     26 | u32 shape = 88 - 1;
  LABEL_NextTile_0020:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:101  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_NextTile_0020                ## L:101  |     27 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:101  |    *29 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_NextTile_0021:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:116  |     30 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:117  |     31 | set_dma_addr_rdram(address);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:118  |   **34 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  LABEL_NextTile_0022:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:93   |     35 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NextTile_0022                ## L:87   |   **38 | asm("## fence");
  nop                                                ## L:87   |    *40 | asm("## fence");
  LABEL_NextTile_0023:
  j RSPQ_Loop                                        ## L:650  |     41 | exit;
  nop                                                ## L:650  |    *43 | exit;
DrawWide:
  vmulf $v04, $v23, $v25.e4                          ## L:665  |      ^ | toRed:sfract = columns * spark.X;
  vmulf $v05, $v23, $v25.e5                          ## L:666  |      2 | toGreen:sfract = columns * spark.Y;
  vmulf $v06, $v23, $v25.e6                          ## L:667  |      3 | toBlue:sfract = columns * spark.Z;
  or $s4, $s4, $v0                                   ## L:751  |      ^ | reach |= temp;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |      4 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v20, $v01, $v07.e0                          ## L:758  |      5 | redA:sfract = leftRed +* rows.x;
  vmacf $v21, $v02, $v07.e0                          ## L:759  |      6 | greenA:sfract = leftGreen +* rows.x;
  vmacf $v22, $v03, $v07.e0                          ## L:760  |      7 | blueA:sfract = leftBlue +* rows.x;
  .align 3 # inline-ASM                              ## L:762  |      0 | asm(".align 3");
  LABEL_DrawWide_0024:
  vmudm $v29, $v28, $v31.e0                          ## L:660  |      8 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v08, 0, 0, $t0                                ## L:764  |      ^ | start_at_a_half();                              r1 = load_vec_u8(at, 0);
  vmacf $v23, $v04, $v07.e0                          ## L:765  |      9 | redB:sfract = rightRed +* rows.x;      g1 = load_vec_u8(at, 32);
  luv $v09, 0, 32, $t0                               ## L:765  |      ^ | redB:sfract = rightRed +* rows.x;      g1 = load_vec_u8(at, 32);
  vmacf $v24, $v05, $v07.e0                          ## L:766  |     10 | greenB:sfract = rightGreen +* rows.x;  b1 = load_vec_u8(at, 64);
  luv $v10, 0, 64, $t0                               ## L:766  |      ^ | greenB:sfract = rightGreen +* rows.x;  b1 = load_vec_u8(at, 64);
  vmacf $v25, $v06, $v07.e0                          ## L:767  |     11 | blueB:sfract = rightBlue +* rows.x;    r2 = load_vec_u8(at, 8);
  luv $v11, 0, 8, $t0                                ## L:767  |      ^ | blueB:sfract = rightBlue +* rows.x;    r2 = load_vec_u8(at, 8);
  vadd $v08, $v08, $v20.v                            ## L:768  |     12 | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 40);
  luv $v12, 0, 40, $t0                               ## L:768  |      ^ | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 40);
  vadd $v09, $v09, $v21.v                            ## L:769  |     13 | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 72);
  luv $v13, 0, 72, $t0                               ## L:769  |      ^ | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 72);
  vadd $v10, $v10, $v22.v                            ## L:770  |     14 | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 96);
  luv $v14, 0, 96, $t0                               ## L:770  |      ^ | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 96);
  vadd $v11, $v11, $v23.v                            ## L:771  |     15 | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 128);
  luv $v15, 0, 128, $t0                              ## L:771  |      ^ | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 128);
  vadd $v12, $v12, $v24.v                            ## L:772  |     16 | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 160);
  luv $v16, 0, 160, $t0                              ## L:772  |      ^ | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 160);
  vadd $v13, $v13, $v25.v                            ## L:773  |     17 | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 104);
  luv $v17, 0, 104, $t0                              ## L:773  |      ^ | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 104);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     18 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v18, 0, 136, $t0                              ## L:774  |      ^ | start_at_a_half();                              g4 = load_vec_u8(at, 136);
  vmacf $v20, $v01, $v07.e1                          ## L:775  |     19 | redA:sfract = leftRed +* rows.y;          b4 = load_vec_u8(at, 168);
  luv $v19, 0, 168, $t0                              ## L:775  |      ^ | redA:sfract = leftRed +* rows.y;          b4 = load_vec_u8(at, 168);
  vmacf $v21, $v02, $v07.e1                          ## L:776  |     20 | greenA:sfract = leftGreen +* rows.y;      to = at;
  or $t5, $zero, $t0                                 ## L:776  |      ^ | greenA:sfract = leftGreen +* rows.y;      to = at;
  vmacf $v22, $v03, $v07.e1                          ## L:777  |     21 | blueA:sfract = leftBlue +* rows.y;        rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:777  |      ^ | blueA:sfract = leftBlue +* rows.y;        rowAt += 4;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     22 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v08, 0, 0, $t5                                ## L:778  |      ^ | start_at_a_half();                              store_vec_u8(r1, to, 0);
  vmacf $v23, $v04, $v07.e1                          ## L:779  |     23 | redB:sfract = rightRed +* rows.y;      store_vec_u8(g1, to, 32);
  suv $v09, 0, 32, $t5                               ## L:779  |      ^ | redB:sfract = rightRed +* rows.y;      store_vec_u8(g1, to, 32);
  vmacf $v24, $v05, $v07.e1                          ## L:780  |     24 | greenB:sfract = rightGreen +* rows.y;  store_vec_u8(b1, to, 64);
  suv $v10, 0, 64, $t5                               ## L:780  |      ^ | greenB:sfract = rightGreen +* rows.y;  store_vec_u8(b1, to, 64);
  vmacf $v25, $v06, $v07.e1                          ## L:781  |     25 | blueB:sfract = rightBlue +* rows.y;    store_vec_u8(r2, to, 8);
  suv $v11, 0, 8, $t5                                ## L:781  |      ^ | blueB:sfract = rightBlue +* rows.y;    store_vec_u8(r2, to, 8);
  vadd $v14, $v14, $v20.v                            ## L:782  |     26 | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:782  |      ^ | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  vadd $v15, $v15, $v21.v                            ## L:783  |     27 | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 40);
  suv $v12, 0, 40, $t5                               ## L:783  |      ^ | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 40);
  vadd $v16, $v16, $v22.v                            ## L:784  |     28 | b3:sint = b3 + blueA;                           at += 192;
  addiu $t0, $t0, 192                                ## L:784  |      ^ | b3:sint = b3 + blueA;                           at += 192;
  vadd $v17, $v17, $v23.v                            ## L:785  |     29 | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 72);
  suv $v13, 0, 72, $t5                               ## L:785  |      ^ | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 72);
  vadd $v18, $v18, $v24.v                            ## L:786  |     30 | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 96);
  suv $v14, 0, 96, $t5                               ## L:786  |      ^ | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 96);
  vadd $v19, $v19, $v25.v                            ## L:787  |     31 | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 128);
  suv $v15, 0, 128, $t5                              ## L:787  |      ^ | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 128);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     32 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v16, 0, 160, $t5                              ## L:788  |      ^ | start_at_a_half();                              store_vec_u8(b3, to, 160);
  vmacf $v20, $v01, $v07.e0                          ## L:789  |     33 | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 104);
  suv $v17, 0, 104, $t5                              ## L:789  |      ^ | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 104);
  vmacf $v21, $v02, $v07.e0                          ## L:790  |     34 | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 136);
  suv $v18, 0, 136, $t5                              ## L:790  |      ^ | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 136);
  vmacf $v22, $v03, $v07.e0                          ## L:791  |     35 | blueA:sfract = leftBlue +* rows.x;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_DrawWide_0024                  ## L:793  |      ^ | store_vec_u8(b4, to, 168);
  suv $v19, 0, 168, $t5                              ## L:793  |    *37 | store_vec_u8(b4, to, 168);
  LABEL_DrawWide_0025:
NextPiece:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:823  |      ^ | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  beq $sp, $zero, EndTile                            ## L:825  |      2 | if(link == 0) goto EndTile;
  nop                                                ## L:825  |     *4 | if(link == 0) goto EndTile;
  bne $v0, $zero, NextPiece                          ## L:826  |      5 | if(temp != 0) goto NextPiece;
  nop                                                ## L:826  |     *7 | if(temp != 0) goto NextPiece;
DrawPiece:
  lqv $v25, 0, 0, $fp                                ## L:874  |      ^ | spark = load(slot, 0);
  lw $t7, 16($fp)                                    ## L:875  |      2 | u32 next = load(slot, 16);
  or $s7, $zero, $sp                                 ## L:876  |      3 | current = link;
  or $v0, $zero, $s0                                 ## L:877  |     *5 | temp = record;
  vsub $v22, $v27, $v25.e1                           ## L:878  |      ^ | topRows:sint = rowCentres - spark.y;           set_dma_addr_rsp(temp);
  mtc0 $v0, COP0_DMA_SPADDR                          ## L:878  |      6 | topRows:sint = rowCentres - spark.y;           set_dma_addr_rsp(temp);
  vsub $v24, $v26, $v25.e0                           ## L:879  |      ^ | leftColumns:sint = columnCentres - spark.x;    set_dma_addr_rdram(next);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:879  |      7 | leftColumns:sint = columnCentres - spark.x;    set_dma_addr_rdram(next);
  or $s0, $zero, $fp                                 ## L:880  |      8 | record = slot;
  or $sp, $zero, $t7                                 ## L:881  |      9 | link = next;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  beq $sp, $zero, LastPiece                          ## L:884  |     10 | if(link == 0) goto LastPiece;
  or $fp, $zero, $v0                                 ## L:883  |    *12 | slot = temp;
  mtc0 $v1, COP0_DMA_READ                            ## L:885  |     13 | set_dma_read(recordShape);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  Fetching:
  vmudh $v22, $v22, $v25.e3                          ## L:889  |      ^ | topRows = topRows:sint * spark.w;                 moreStrips:u8 = load(record, 29);
  lbu $t3, 29($s0)                                   ## L:889  |     14 | topRows = topRows:sint * spark.w;                 moreStrips:u8 = load(record, 29);
  vmadh $v21, $v28, $v25.e3                          ## L:890  |      ^ | middleRows = eightPixels:sint +* spark.w;         rowsBelow:u16 = load(record, 26);
  lhu $t5, 26($s0)                                   ## L:890  |     15 | middleRows = eightPixels:sint +* spark.w;         rowsBelow:u16 = load(record, 26);
  vmadh $v20, $v28, $v25.e3                          ## L:891  |      ^ | bottomRows = eightPixels:sint +* spark.w;         at:u16 = load(record, 20);
  lhu $t0, 20($s0)                                   ## L:891  |     16 | bottomRows = eightPixels:sint +* spark.w;         at:u16 = load(record, 20);
  vmudh $v24, $v24, $v25.e2                          ## L:892  |      ^ | leftColumns = leftColumns:sint * spark.z;         rowAt:u16 = load(record, 22);
  lhu $t1, 22($s0)                                   ## L:892  |     17 | leftColumns = leftColumns:sint * spark.z;         rowAt:u16 = load(record, 22);
  vmadh $v23, $v28, $v25.e2                          ## L:893  |      ^ | rightColumns = eightPixels:sint +* spark.z;       rowEnd:u16 = load(record, 24);
  lhu $t2, 24($s0)                                   ## L:893  |     18 | rightColumns = eightPixels:sint +* spark.z;       rowEnd:u16 = load(record, 24);
  vmulf $v22, $v22, $v22.v                           ## L:894  |      ^ | topRows:sfract = topRows * topRows;               kind:s16 = load(record, 30);
  lh $t4, 30($s0)                                    ## L:894  |     19 | topRows:sfract = topRows * topRows;               kind:s16 = load(record, 30);
  vmulf $v21, $v21, $v21.v                           ## L:895  |      ^ | middleRows:sfract = middleRows * middleRows;      moreStrips -= 2;
  addiu $t3, $t3, 65534                              ## L:895  |     20 | middleRows:sfract = middleRows * middleRows;      moreStrips -= 2;
  vmulf $v20, $v20, $v20.v                           ## L:896  |      ^ | bottomRows:sfract = bottomRows * bottomRows;      weights = ROW_WEIGHTS;
  ori $t6, $zero, %lo(ROW_WEIGHTS)                   ## L:896  |     21 | bottomRows:sfract = bottomRows * bottomRows;      weights = ROW_WEIGHTS;
  vmulf $v24, $v24, $v24.v                           ## L:897  |      ^ | leftColumns:sfract = leftColumns * leftColumns;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bgtz $t3, PassRight                                ## L:900  |     22 | if(moreStrips > 0) goto PassRight;
  vmulf $v23, $v23, $v23.v                           ## L:899  |    *24 | rightColumns:sfract = rightColumns * rightColumns;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t5, $zero, PassDown                           ## L:902  |     25 | if(rowsBelow != 0) goto PassDown;
  nop                                                ## L:902  |    *27 | if(rowsBelow != 0) goto PassDown;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  PassedOn:
  vadd $v22, $v22, $v31.e0                           ## L:906  |     28 | topRows:sint = topRows + VSHIFT8.x;               rowAt += weights;
  addu $t1, $t1, $t6                                 ## L:906  |      ^ | topRows:sint = topRows + VSHIFT8.x;               rowAt += weights;
  vadd $v21, $v21, $v31.e0                           ## L:907  |     29 | middleRows:sint = middleRows + VSHIFT8.x;         rowEnd += weights;
  addu $t2, $t2, $t6                                 ## L:907  |      ^ | middleRows:sint = middleRows + VSHIFT8.x;         rowEnd += weights;
  vadd $v20, $v20, $v31.e0                           ## L:908  |     30 | bottomRows:sint = bottomRows + VSHIFT8.x;         temp = at + 7;
  addiu $v0, $t0, 7                                  ## L:908  |      ^ | bottomRows:sint = bottomRows + VSHIFT8.x;         temp = at + 7;
  vadd $v24, $v24, $v31.e0                           ## L:909  |     31 | leftColumns:sint = leftColumns + VSHIFT8.x;       reach |= temp;
  or $s4, $s4, $v0                                   ## L:909  |      ^ | leftColumns:sint = leftColumns + VSHIFT8.x;       reach |= temp;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t4, $zero, DrawByStrips                       ## L:912  |     32 | if(kind != 0) goto DrawByStrips;
  vadd $v23, $v23, $v31.e0                           ## L:911  |    *34 | rightColumns:sint = rightColumns + VSHIFT8.x;
  vmulf $v01, $v22, $v22.v                           ## L:920  |     35 | leftRed:sfract = topRows * topRows;               temp += 8;
  addiu $v0, $v0, 8                                  ## L:920  |      ^ | leftRed:sfract = topRows * topRows;               temp += 8;
  vmulf $v02, $v21, $v21.v                           ## L:921  |     36 | leftGreen:sfract = middleRows * middleRows;       at += window;
  addu $t0, $t0, $s1                                 ## L:921  |      ^ | leftGreen:sfract = middleRows * middleRows;       at += window;
  vmulf $v03, $v20, $v20.v                           ## L:922  |     37 | leftBlue:sfract = bottomRows * bottomRows;
  vmulf $v04, $v24, $v24.v                           ## L:923  |     38 | rightRed:sfract = leftColumns * leftColumns;
  vmulf $v05, $v23, $v23.v                           ## L:924  |     39 | rightGreen:sfract = rightColumns * rightColumns;
  vmulf $v22, $v22, $v01.v                           ## L:925  |     40 | topRows:sfract = topRows * leftRed;
  vmulf $v21, $v21, $v02.v                           ## L:926  |     41 | middleRows:sfract = middleRows * leftGreen;
  vmulf $v20, $v20, $v03.v                           ## L:927  |     42 | bottomRows:sfract = bottomRows * leftBlue;
  vmulf $v24, $v24, $v04.v                           ## L:928  |     43 | leftColumns:sfract = leftColumns * rightRed;
  vmulf $v23, $v23, $v05.v                           ## L:929  |     44 | rightColumns:sfract = rightColumns * rightGreen;  store(topRows, weights, 0);
  sqv $v22, 0, 0, $t6                                ## L:929  |      ^ | rightColumns:sfract = rightColumns * rightGreen;  store(topRows, weights, 0);
  sqv $v21, 0, 16, $t6                               ## L:930  |     45 | store(middleRows, weights, 16);
  sqv $v20, 0, 32, $t6                               ## L:931  |    *47 | store(bottomRows, weights, 32);
  vmulf $v01, $v24, $v25.e4                          ## L:932  |      ^ | leftRed:sfract = leftColumns * spark.X;          rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:932  |     48 | leftRed:sfract = leftColumns * spark.X;          rows.xyzw = load(rowAt, 0).xyzw;
  vmulf $v02, $v24, $v25.e5                          ## L:933  |      ^ | leftGreen:sfract = leftColumns * spark.Y;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bgez $t3, DrawWide                                 ## L:936  |     49 | if(moreStrips >= 0) goto DrawWide;
  vmulf $v03, $v24, $v25.e6                          ## L:935  |    *51 | leftBlue:sfract = leftColumns * spark.Z;
DrawNarrow:
  vmudm $v29, $v28, $v31.e0                          ## L:660  |      ^ | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v20, $v01, $v07.e0                          ## L:1006 |      2 | redA:sfract = leftRed +* rows.x;
  vmacf $v21, $v02, $v07.e0                          ## L:1007 |      3 | greenA:sfract = leftGreen +* rows.x;
  vmacf $v22, $v03, $v07.e0                          ## L:1008 |      4 | blueA:sfract = leftBlue +* rows.x;
  .align 3 # inline-ASM                              ## L:1010 |      0 | asm(".align 3");
  LABEL_DrawNarrow_002D:
  vmudm $v29, $v28, $v31.e0                          ## L:660  |      5 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v08, 0, 0, $t0                                ## L:1012 |      ^ | start_at_a_half();                              r1 = load_vec_u8(at, 0);
  vmacf $v23, $v01, $v07.e1                          ## L:1013 |      6 | redB:sfract = leftRed +* rows.y;      g1 = load_vec_u8(at, 32);
  luv $v09, 0, 32, $t0                               ## L:1013 |      ^ | redB:sfract = leftRed +* rows.y;      g1 = load_vec_u8(at, 32);
  vmacf $v24, $v02, $v07.e1                          ## L:1014 |      7 | greenB:sfract = leftGreen +* rows.y;  b1 = load_vec_u8(at, 64);
  luv $v10, 0, 64, $t0                               ## L:1014 |      ^ | greenB:sfract = leftGreen +* rows.y;  b1 = load_vec_u8(at, 64);
  vmacf $v25, $v03, $v07.e1                          ## L:1015 |      8 | blueB:sfract = leftBlue +* rows.y;    r2 = load_vec_u8(at, 96);
  luv $v11, 0, 96, $t0                               ## L:1015 |      ^ | blueB:sfract = leftBlue +* rows.y;    r2 = load_vec_u8(at, 96);
  vadd $v08, $v08, $v20.v                            ## L:1016 |      9 | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 128);
  luv $v12, 0, 128, $t0                              ## L:1016 |      ^ | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 128);
  vadd $v09, $v09, $v21.v                            ## L:1017 |     10 | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 160);
  luv $v13, 0, 160, $t0                              ## L:1017 |      ^ | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 160);
  vadd $v10, $v10, $v22.v                            ## L:1018 |     11 | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 192);
  luv $v14, 0, 192, $t0                              ## L:1018 |      ^ | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 192);
  vadd $v11, $v11, $v23.v                            ## L:1019 |     12 | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 224);
  luv $v15, 0, 224, $t0                              ## L:1019 |      ^ | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 224);
  vadd $v12, $v12, $v24.v                            ## L:1020 |     13 | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 256);
  luv $v16, 0, 256, $t0                              ## L:1020 |      ^ | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 256);
  vadd $v13, $v13, $v25.v                            ## L:1021 |     14 | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 288);
  luv $v17, 0, 288, $t0                              ## L:1021 |      ^ | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 288);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     15 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v18, 0, 320, $t0                              ## L:1022 |      ^ | start_at_a_half();                              g4 = load_vec_u8(at, 320);
  vmacf $v20, $v01, $v07.e2                          ## L:1023 |     16 | redA:sfract = leftRed +* rows.z;          b4 = load_vec_u8(at, 352);
  luv $v19, 0, 352, $t0                              ## L:1023 |      ^ | redA:sfract = leftRed +* rows.z;          b4 = load_vec_u8(at, 352);
  vmacf $v21, $v02, $v07.e2                          ## L:1024 |     17 | greenA:sfract = leftGreen +* rows.z;      to = at;
  or $t5, $zero, $t0                                 ## L:1024 |      ^ | greenA:sfract = leftGreen +* rows.z;      to = at;
  vmacf $v22, $v03, $v07.e2                          ## L:1025 |     18 | blueA:sfract = leftBlue +* rows.z;        rowAt += 8;
  addiu $t1, $t1, 8                                  ## L:1025 |      ^ | blueA:sfract = leftBlue +* rows.z;        rowAt += 8;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     19 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v08, 0, 0, $t5                                ## L:1026 |      ^ | start_at_a_half();                              store_vec_u8(r1, to, 0);
  vmacf $v23, $v01, $v07.e3                          ## L:1027 |     20 | redB:sfract = leftRed +* rows.w;      store_vec_u8(g1, to, 32);
  suv $v09, 0, 32, $t5                               ## L:1027 |      ^ | redB:sfract = leftRed +* rows.w;      store_vec_u8(g1, to, 32);
  vmacf $v24, $v02, $v07.e3                          ## L:1028 |     21 | greenB:sfract = leftGreen +* rows.w;  store_vec_u8(b1, to, 64);
  suv $v10, 0, 64, $t5                               ## L:1028 |      ^ | greenB:sfract = leftGreen +* rows.w;  store_vec_u8(b1, to, 64);
  vmacf $v25, $v03, $v07.e3                          ## L:1029 |     22 | blueB:sfract = leftBlue +* rows.w;    store_vec_u8(r2, to, 96);
  suv $v11, 0, 96, $t5                               ## L:1029 |      ^ | blueB:sfract = leftBlue +* rows.w;    store_vec_u8(r2, to, 96);
  vadd $v14, $v14, $v20.v                            ## L:1030 |     23 | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:1030 |      ^ | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  vadd $v15, $v15, $v21.v                            ## L:1031 |     24 | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 128);
  suv $v12, 0, 128, $t5                              ## L:1031 |      ^ | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 128);
  vadd $v16, $v16, $v22.v                            ## L:1032 |     25 | b3:sint = b3 + blueA;                           at += 384;
  addiu $t0, $t0, 384                                ## L:1032 |      ^ | b3:sint = b3 + blueA;                           at += 384;
  vadd $v17, $v17, $v23.v                            ## L:1033 |     26 | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 160);
  suv $v13, 0, 160, $t5                              ## L:1033 |      ^ | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 160);
  vadd $v18, $v18, $v24.v                            ## L:1034 |     27 | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 192);
  suv $v14, 0, 192, $t5                              ## L:1034 |      ^ | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 192);
  vadd $v19, $v19, $v25.v                            ## L:1035 |     28 | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 224);
  suv $v15, 0, 224, $t5                              ## L:1035 |      ^ | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 224);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     29 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v16, 0, 256, $t5                              ## L:1036 |      ^ | start_at_a_half();                              store_vec_u8(b3, to, 256);
  vmacf $v20, $v01, $v07.e0                          ## L:1037 |     30 | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 288);
  suv $v17, 0, 288, $t5                              ## L:1037 |      ^ | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 288);
  vmacf $v21, $v02, $v07.e0                          ## L:1038 |     31 | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 320);
  suv $v18, 0, 320, $t5                              ## L:1038 |      ^ | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 320);
  vmacf $v22, $v03, $v07.e0                          ## L:1039 |     32 | blueA:sfract = leftBlue +* rows.x;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_DrawNarrow_002D                ## L:1041 |      ^ | store_vec_u8(b4, to, 352);
  suv $v19, 0, 352, $t5                              ## L:1041 |    *34 | store_vec_u8(b4, to, 352);
  LABEL_DrawNarrow_002E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:1045 |     35 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  beq $sp, $zero, EndTile                            ## L:1047 |     36 | if(link == 0) goto EndTile;
  nop                                                ## L:1047 |    *38 | if(link == 0) goto EndTile;
  bne $v0, $zero, NextPiece                          ## L:1048 |     39 | if(temp == 0) goto DrawPiece;
  nop                                                ## L:1048 |    *41 | if(temp == 0) goto DrawPiece;
  j DrawPiece                                        ## L:1048 |     42 | if(temp == 0) goto DrawPiece;
  nop                                                ## L:1048 |    *44 | if(temp == 0) goto DrawPiece;
LastPiece:
  jal ReadTarget                                     ## L:1056 |      ^ | ReadTarget();
  nop                                                ## L:1056 |     *3 | ReadTarget();
  j Fetching                                         ## L:1057 |      4 | goto Fetching;
  nop                                                ## L:1057 |     *6 | goto Fetching;
PassRight:
  addiu $t5, $k1, 4                                  ## L:1097 |      ^ | u32 listAt = headAt + 4;
  sb $t3, 29($s0)                                    ## L:1098 |      2 | store(moreStrips:u8, record, 29);
  lw $t7, 0($t5)                                     ## L:673  |      3 | u32 head = load(listAt, 0);
  sw $s7, 0($t5)                                     ## L:674  |      4 | store(current, listAt, 0);
  addiu $t8, $zero, 15                               ## L:675  |      5 | u32 shape = 15;
  addiu $s7, $s7, 16                                 ## L:676  |      6 | current += 16;
  sw $t7, 16($s0)                                    ## L:677  |      7 | store(head, record, 16);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  LABEL_PassRight_0031:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:680  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_PassRight_0031               ## L:681  |      8 | head = record + 16;
  addiu $t7, $s0, 16                                 ## L:681  |    *10 | head = record + 16;
  LABEL_PassRight_0032:
  mtc0 $t7, COP0_DMA_SPADDR                          ## L:683  |     11 | set_dma_addr_rsp(head);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:684  |     12 | set_dma_addr_rdram(current);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j PassedOn                                         ## L:1100 |     13 | goto PassedOn;
  mtc0 $t8, COP0_DMA_WRITE                           ## L:686  |   **16 | set_dma_write(shape);
PassDown:
  lbu $t7, 28($s0)                                   ## L:1141 |      ^ | u32 listAt:u8 = load(record, 28);
  subu $t8, $t5, $s3                                 ## L:1142 |      2 | s32 rows = rowsBelow - bandRows;
  andi $v0, $t0, 15                                  ## L:1143 |      3 | temp = at & 15;
  sh $v0, 20($s0)                                    ## L:1144 |      4 | store(temp:u16, record, 20);
  sb $t7, 29($s0)                                    ## L:1145 |      5 | store(listAt:u8, record, 29);
  sra $v0, $t8, 31                                   ## L:1146 |      6 | temp = rows >> 31;
  and $v0, $v0, $t8                                  ## L:1147 |      7 | temp &= rows;
  subu $t5, $t8, $v0                                 ## L:1148 |      8 | rowsBelow = rows - temp;
  addu $t8, $s3, $v0                                 ## L:1149 |      9 | rows = bandRows + temp;
  sw $t8, 22($s0)                                    ## L:1150 |     10 | store(rows, record, 22);
  sh $t5, 26($s0)                                    ## L:1151 |     11 | store(rowsBelow:u16, record, 26);
  subu $t7, $t7, $t3                                 ## L:1153 |     12 | listAt -= moreStrips;
  sll $t7, $t7, 1                                    ## L:1154 |     13 | listAt <<= 1;
  subu $t7, $k1, $t7                                 ## L:1155 |     14 | listAt = headAt - listAt;
  addiu $t7, $t7, 92                                 ## L:1156 |     15 | listAt += 88 + 4;
  lw $t5, 0($t7)                                     ## L:673  |     16 | u32 head = load(listAt, 0);
  sw $s7, 0($t7)                                     ## L:674  |     17 | store(current, listAt, 0);
  addiu $t8, $zero, 15                               ## L:675  |     18 | u32 shape = 15;
  addiu $s7, $s7, 16                                 ## L:676  |     19 | current += 16;
  sw $t5, 16($s0)                                    ## L:677  |     20 | store(head, record, 16);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  LABEL_PassDown_0033:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:680  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_PassDown_0033                ## L:681  |     21 | head = record + 16;
  addiu $t5, $s0, 16                                 ## L:681  |    *23 | head = record + 16;
  LABEL_PassDown_0034:
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:683  |     24 | set_dma_addr_rsp(head);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:684  |     25 | set_dma_addr_rdram(current);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j PassedOn                                         ## L:1158 |     26 | goto PassedOn;
  mtc0 $t8, COP0_DMA_WRITE                           ## L:686  |   **29 | set_dma_write(shape);
DrawByStrips:
  addiu $v0, $t4, 1                                  ## L:1242 |      ^ | temp = kind + 1;
  or $t4, $zero, $t0                                 ## L:1261 |      2 | stripAt = at;
  or $t8, $zero, $t1                                 ## L:1262 |      3 | firstRow = rowAt;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bltz $v0, FindTexels                               ## L:1265 |      4 | if(temp < 0) goto FindTexels;
  ori $t7, $zero, %lo(HardStrip)                     ## L:1264 |     *6 | body = HardStrip;
  bne $v0, $zero, LABEL_DrawByStrips_0036            ## L:1266 |      7 | if(temp == 0) {
  nop                                                ## L:1266 |     *9 | if(temp == 0) {
  vmulf $v01, $v22, $v22.v                           ## L:1268 |     10 | a:sfract = topRows * topRows;
  vmulf $v02, $v21, $v21.v                           ## L:1269 |     11 | b:sfract = middleRows * middleRows;
  vmulf $v03, $v20, $v20.v                           ## L:1270 |     12 | c:sfract = bottomRows * bottomRows;
  vmulf $v04, $v24, $v24.v                           ## L:1271 |     13 | d:sfract = leftColumns * leftColumns;
  vmulf $v05, $v23, $v23.v                           ## L:1272 |     14 | e:sfract = rightColumns * rightColumns;
  vmulf $v22, $v22, $v01.v                           ## L:1273 |     15 | topRows:sfract = topRows * a;                     body = SoftStrip;
  ori $t7, $zero, %lo(SoftStrip)                     ## L:1273 |      ^ | topRows:sfract = topRows * a;                     body = SoftStrip;
  vmulf $v21, $v21, $v02.v                           ## L:1274 |     16 | middleRows:sfract = middleRows * b;
  vmulf $v20, $v20, $v03.v                           ## L:1275 |     17 | bottomRows:sfract = bottomRows * c;
  vmulf $v24, $v24, $v04.v                           ## L:1276 |     18 | leftColumns:sfract = leftColumns * d;
  vmulf $v23, $v23, $v05.v                           ## L:1277 |     19 | rightColumns:sfract = rightColumns * e;
  LABEL_DrawByStrips_0036:
  sqv $v22, 0, 0, $t6                                ## L:1279 |      ^ | store(topRows, weights, 0);
  sqv $v21, 0, 16, $t6                               ## L:1280 |     20 | store(middleRows, weights, 16);
  sqv $v20, 0, 32, $t6                               ## L:1281 |     21 | store(bottomRows, weights, 32);
  StartStrip:
  subu $t5, $t8, $t6                                 ## L:1284 |     22 | depthAt = firstRow - weights;
  sll $t5, $t5, 4                                    ## L:1285 |     23 | depthAt <<= 4;
  andi $v0, $t4, 31                                  ## L:1286 |     24 | temp = stripAt & 31;
  addu $t5, $t5, $v0                                 ## L:1287 |     25 | depthAt += temp;
  sll $t5, $t5, 1                                    ## L:1288 |     26 | depthAt <<= 1;
  addiu $t5, $t5, %lo(TILES)                         ## L:1289 |     27 | depthAt += TILES;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j $t7                                              ## L:1292 |     28 | goto body;
  addu $t0, $t4, $s1                                 ## L:1291 |    *30 | at = stripAt + window;
  EndStrip:
  addiu $t4, $t4, 8                                  ## L:1295 |     31 | stripAt += 8;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bltz $t3, NextPiece                                ## L:1298 |     32 | if(moreStrips < 0) goto NextPiece;
  or $t1, $zero, $t8                                 ## L:1297 |    *34 | rowAt = firstRow;
  vor $v24, $v00, $v23                               ## L:1299 |     35 | leftColumns = rightColumns;
  addiu $v0, $t4, 7                                  ## L:1300 |      ^ | temp = stripAt + 7;
  or $s4, $s4, $v0                                   ## L:1301 |     36 | reach |= temp;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j StartStrip                                       ## L:1304 |     37 | goto StartStrip;
  addiu $t3, $zero, -1                               ## L:1303 |    *39 | moreStrips = -1;
  FindTexels:
  lhu $v0, %lo(BAND_TOP + 0)                         ## L:1308 |     40 | temp:u16 = load(BAND_TOP);
  lw $t9, 4($s0)                                     ## L:1309 |     41 | texels = load(record, 4);
  lbu $t0, 28($s0)                                   ## L:1310 |     42 | at:u8 = load(record, 28);
  subu $t5, $t8, $t6                                 ## L:1311 |     43 | depthAt = firstRow - weights;
  addu $t5, $t5, $v0                                 ## L:1312 |     44 | depthAt += temp;
  sll $v0, $t5, 1                                    ## L:1313 |     45 | temp = depthAt << 1;
  addu $t5, $t5, $v0                                 ## L:1314 |     46 | depthAt += temp;
  sll $t5, $t5, 2                                    ## L:1315 |     47 | depthAt <<= 2;
  addu $t9, $t9, $t5                                 ## L:1316 |     48 | texels += depthAt;
  lhu $v0, 0($s0)                                    ## L:1317 |     49 | temp:u16 = load(record, 0);
  addiu $t0, $t0, 65534                              ## L:1318 |     50 | at -= 2;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  beq $t0, $t3, StartStrip                           ## L:1321 |     51 | if(at == moreStrips) goto StartStrip;
  ori $t7, $zero, %lo(TextureStrip)                  ## L:1320 |    *53 | body = TextureStrip;
  addu $t9, $t9, $v0                                 ## L:1322 |     54 | texels += temp;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  j StartStrip                                       ## L:1325 |     55 | goto StartStrip;
  addu $t9, $t9, $v0                                 ## L:1324 |    *57 | texels += temp;
SoftStrip:
  llv $v19, 0, 0, $t1                                ## L:1167 |      ^ | rows.xy = load(rowAt, 0).xy;
  ldv $v18, 0, 0, $t5                                ## L:1168 |      2 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1168 |      3 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1169 |      4 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1169 |      5 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  vmulf $v01, $v24, $v25.e4                          ## L:665  |      ^ | toRed:sfract = columns * spark.X;
  vmulf $v02, $v24, $v25.e5                          ## L:666  |      6 | toGreen:sfract = columns * spark.Y;
  vmulf $v03, $v24, $v25.e6                          ## L:667  |      7 | toBlue:sfract = columns * spark.Z;
  vsubc $v29, $v18, $v25.e7                          ## L:1176 |      8 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsub $v18, $v00, $v00.v                            ## L:1176 |      9 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsubc $v29, $v17, $v25.e7                          ## L:1177 |     10 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vsub $v17, $v00, $v00.v                            ## L:1177 |     11 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vor $v04, $v18, $v19.e0                            ## L:1382 |    *13 | weightA = depthA | rows.x;
  vor $v05, $v17, $v19.e1                            ## L:1383 |    *15 | weightB = depthB | rows.y;
  .align 3 # inline-ASM                              ## L:1384 |      0 | asm(".align 3");
  LABEL_SoftStrip_0039:
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     16 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v06, 0, 0, $t0                                ## L:1183 |      ^ | start_at_a_half();                    r1 = load_vec_u8(at, 0);
  vmacf $v12, $v01, $v04.v                           ## L:1184 |     17 | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  luv $v07, 0, 32, $t0                               ## L:1184 |      ^ | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  vmacf $v13, $v02, $v04.v                           ## L:1185 |     18 | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  luv $v08, 0, 64, $t0                               ## L:1185 |      ^ | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  vmacf $v14, $v03, $v04.v                           ## L:1186 |     19 | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  luv $v09, 0, 96, $t0                               ## L:1186 |      ^ | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     20 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v10, 0, 128, $t0                              ## L:1187 |      ^ | start_at_a_half();                    g2 = load_vec_u8(at, 128);
  vmacf $v15, $v01, $v05.v                           ## L:1188 |     21 | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  luv $v11, 0, 160, $t0                              ## L:1188 |      ^ | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  vmacf $v16, $v02, $v05.v                           ## L:1189 |     22 | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  llv $v19, 0, 4, $t1                                ## L:1189 |      ^ | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  vmacf $v20, $v03, $v05.v                           ## L:1190 |     23 | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  ldv $v18, 0, 128, $t5                              ## L:1190 |      ^ | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  vadd $v06, $v06, $v12.v                            ## L:1191 |     24 | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  ldv $v18, 8, 136, $t5                              ## L:1191 |      ^ | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  vadd $v07, $v07, $v13.v                            ## L:1192 |     25 | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  ldv $v17, 0, 192, $t5                              ## L:1192 |      ^ | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  vadd $v08, $v08, $v14.v                            ## L:1193 |     26 | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  ldv $v17, 8, 200, $t5                              ## L:1193 |      ^ | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  vadd $v09, $v09, $v15.v                            ## L:1194 |     27 | r2:sint = r2 + redB;                  rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:1194 |      ^ | r2:sint = r2 + redB;                  rowAt += 4;
  vadd $v10, $v10, $v16.v                            ## L:1195 |     28 | g2:sint = g2 + greenB;                at += 192;
  addiu $t0, $t0, 192                                ## L:1195 |      ^ | g2:sint = g2 + greenB;                at += 192;
  vadd $v11, $v11, $v20.v                            ## L:1196 |     29 | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  suv $v06, 0, -192, $t0                             ## L:1196 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  vsubc $v29, $v18, $v25.e7                          ## L:1197 |     30 | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  suv $v07, 0, -160, $t0                             ## L:1197 |      ^ | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  vsub $v18, $v00, $v00.v                            ## L:1198 |     31 | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  suv $v08, 0, -128, $t0                             ## L:1198 |      ^ | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  vsubc $v29, $v17, $v25.e7                          ## L:1199 |     32 | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  suv $v09, 0, -96, $t0                              ## L:1199 |      ^ | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  vsub $v17, $v00, $v00.v                            ## L:1200 |     33 | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v10, 0, -64, $t0                              ## L:1200 |      ^ | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v11, 0, -32, $t0                              ## L:1201 |    *35 | store_vec_u8(b2, at, -32);
  vor $v04, $v18, $v19.e0                            ## L:1387 |      ^ | weightA = depthA | rows.x;            depthAt += 128;
  addiu $t5, $t5, 128                                ## L:1387 |     36 | weightA = depthA | rows.x;            depthAt += 128;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_SoftStrip_0039                 ## L:1389 |     37 | weightB = depthB | rows.y;
  vor $v05, $v17, $v19.e1                            ## L:1389 |    *39 | weightB = depthB | rows.y;
  LABEL_SoftStrip_003A:
  j EndStrip                                         ## L:1391 |     40 | goto EndStrip;
  nop                                                ## L:1391 |    *42 | goto EndStrip;
HardStrip:
  llv $v19, 0, 0, $t1                                ## L:1167 |      ^ | rows.xy = load(rowAt, 0).xy;
  ldv $v18, 0, 0, $t5                                ## L:1168 |      2 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1168 |      3 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1169 |      4 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1169 |      5 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  vxor $v21, $v24, $v31.e0                           ## L:1461 |      ^ | columnSquares = leftColumns ^ VSHIFT8.x;  steepness.x = load(record, 30).x;
  lsv $v22, 0, 30, $s0                               ## L:1461 |      6 | columnSquares = leftColumns ^ VSHIFT8.x;  steepness.x = load(record, 30).x;
  vsub $v01, $v00, $v25.e4                           ## L:1462 |      ^ | toRed:sint = VZERO - spark.X;
  vsub $v02, $v00, $v25.e5                           ## L:1463 |      7 | toGreen:sint = VZERO - spark.Y;
  vsub $v03, $v00, $v25.e6                           ## L:1464 |      8 | toBlue:sint = VZERO - spark.Z;
  vsubc $v29, $v18, $v25.e7                          ## L:1176 |      9 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsub $v18, $v00, $v00.v                            ## L:1176 |     10 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsubc $v29, $v17, $v25.e7                          ## L:1177 |     11 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vsub $v17, $v00, $v00.v                            ## L:1177 |     12 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vadd $v04, $v21, $v19.e0                           ## L:1397 |     13 | weightA:sint = columnSquares + rows.x;
  vadd $v05, $v21, $v19.e1                           ## L:1398 |     14 | weightB:sint = columnSquares + rows.y;
  vmudh $v04, $v04, $v22.e0                          ## L:1399 |   **17 | weightA = weightA:sint * steepness.x;
  vmudh $v05, $v05, $v22.e0                          ## L:1400 |     18 | weightB = weightB:sint * steepness.x;
  vlt $v04, $v04, $v00                               ## L:1401 |   **21 | weightA = min(weightA, VZERO);
  vlt $v05, $v05, $v00                               ## L:1402 |     22 | weightB = min(weightB, VZERO);
  vor $v04, $v04, $v18.v                             ## L:1403 |   **25 | weightA |= depthA;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  vor $v05, $v05, $v17.v                             ## L:1405 |     26 | weightB |= depthB;
  .align 3 # inline-ASM                              ## L:1467 |      0 | asm(".align 3");
  LABEL_HardStrip_003B:
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     27 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v06, 0, 0, $t0                                ## L:1183 |      ^ | start_at_a_half();                    r1 = load_vec_u8(at, 0);
  vmacf $v12, $v01, $v04.v                           ## L:1184 |    *29 | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  luv $v07, 0, 32, $t0                               ## L:1184 |      ^ | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  vmacf $v13, $v02, $v04.v                           ## L:1185 |     30 | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  luv $v08, 0, 64, $t0                               ## L:1185 |      ^ | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  vmacf $v14, $v03, $v04.v                           ## L:1186 |     31 | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  luv $v09, 0, 96, $t0                               ## L:1186 |      ^ | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     32 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v10, 0, 128, $t0                              ## L:1187 |      ^ | start_at_a_half();                    g2 = load_vec_u8(at, 128);
  vmacf $v15, $v01, $v05.v                           ## L:1188 |     33 | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  luv $v11, 0, 160, $t0                              ## L:1188 |      ^ | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  vmacf $v16, $v02, $v05.v                           ## L:1189 |     34 | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  llv $v19, 0, 4, $t1                                ## L:1189 |      ^ | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  vmacf $v20, $v03, $v05.v                           ## L:1190 |     35 | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  ldv $v18, 0, 128, $t5                              ## L:1190 |      ^ | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  vadd $v06, $v06, $v12.v                            ## L:1191 |     36 | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  ldv $v18, 8, 136, $t5                              ## L:1191 |      ^ | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  vadd $v07, $v07, $v13.v                            ## L:1192 |     37 | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  ldv $v17, 0, 192, $t5                              ## L:1192 |      ^ | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  vadd $v08, $v08, $v14.v                            ## L:1193 |     38 | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  ldv $v17, 8, 200, $t5                              ## L:1193 |      ^ | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  vadd $v09, $v09, $v15.v                            ## L:1194 |     39 | r2:sint = r2 + redB;                  rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:1194 |      ^ | r2:sint = r2 + redB;                  rowAt += 4;
  vadd $v10, $v10, $v16.v                            ## L:1195 |     40 | g2:sint = g2 + greenB;                at += 192;
  addiu $t0, $t0, 192                                ## L:1195 |      ^ | g2:sint = g2 + greenB;                at += 192;
  vadd $v11, $v11, $v20.v                            ## L:1196 |     41 | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  suv $v06, 0, -192, $t0                             ## L:1196 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  vsubc $v29, $v18, $v25.e7                          ## L:1197 |     42 | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  suv $v07, 0, -160, $t0                             ## L:1197 |      ^ | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  vsub $v18, $v00, $v00.v                            ## L:1198 |     43 | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  suv $v08, 0, -128, $t0                             ## L:1198 |      ^ | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  vsubc $v29, $v17, $v25.e7                          ## L:1199 |     44 | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  suv $v09, 0, -96, $t0                              ## L:1199 |      ^ | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  vsub $v17, $v00, $v00.v                            ## L:1200 |     45 | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v10, 0, -64, $t0                              ## L:1200 |      ^ | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v11, 0, -32, $t0                              ## L:1201 |     46 | store_vec_u8(b2, at, -32);
  addiu $t5, $t5, 128                                ## L:1470 |     47 | depthAt += 128;
  vadd $v04, $v21, $v19.e0                           ## L:1397 |      ^ | weightA:sint = columnSquares + rows.x;
  vadd $v05, $v21, $v19.e1                           ## L:1398 |     48 | weightB:sint = columnSquares + rows.y;
  vmudh $v04, $v04, $v22.e0                          ## L:1399 |   **51 | weightA = weightA:sint * steepness.x;
  vmudh $v05, $v05, $v22.e0                          ## L:1400 |     52 | weightB = weightB:sint * steepness.x;
  vlt $v04, $v04, $v00                               ## L:1401 |   **55 | weightA = min(weightA, VZERO);
  vlt $v05, $v05, $v00                               ## L:1402 |     56 | weightB = min(weightB, VZERO);
  vor $v04, $v04, $v18.v                             ## L:1403 |   **59 | weightA |= depthA;
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_HardStrip_003B                 ## L:1405 |      ^ | weightB |= depthB;
  vor $v05, $v05, $v17.v                             ## L:1405 |    *61 | weightB |= depthB;
  LABEL_HardStrip_003C:
  j EndStrip                                         ## L:1473 |     62 | goto EndStrip;
  nop                                                ## L:1473 |    *64 | goto EndStrip;
TextureStrip:
  subu $v0, $t2, $t1                                 ## L:1527 |      ^ | temp = rowEnd - rowAt;
  sll $t1, $v0, 1                                    ## L:1529 |      2 | s32<$t1> bytesLeft = temp << 1;
  addu $t1, $t1, $v0                                 ## L:1530 |      3 | bytesLeft += temp;
  sll $t1, $t1, 2                                    ## L:1531 |      4 | bytesLeft <<= 2;
  addiu $t1, $t1, 65535                              ## L:1532 |      5 | bytesLeft -= 1;
  LABEL_TextureStrip_003D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:101  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_TextureStrip_003D            ## L:101  |      6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:101  |     *8 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_TextureStrip_003E:
  mtc0 $s2, COP0_DMA_SPADDR                          ## L:108  |      9 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:109  |     10 | set_dma_addr_rdram(address);
  mtc0 $t1, COP0_DMA_READ                            ## L:110  |   **13 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  or $s7, $zero, $s2                                 ## L:1535 |     14 | u32<$s7> texelAt = targetTile;
  vor $v01, $v00, $v25.e4                            ## L:1536 |      ^ | toRed = spark.X;                       temp:u16 = load(record, 0);
  lhu $v0, 0($s0)                                    ## L:1536 |     15 | toRed = spark.X;                       temp:u16 = load(record, 0);
  vnor $v04, $v00, $v00.v                            ## L:1537 |      ^ | allSet = ~VZERO;                        owesRead = 1;
  addiu $s5, $zero, 1                                ## L:1537 |   **18 | allSet = ~VZERO;                        owesRead = 1;
  vadd $v02, $v01, $v25.e5                           ## L:1538 |      ^ | toGreen:sint = toRed + spark.Y;  texels += temp;
  addu $t9, $t9, $v0                                 ## L:1538 |  ***22 | toGreen:sint = toRed + spark.Y;  texels += temp;
  vadd $v03, $v02, $v25.e6                           ## L:1539 |      ^ | toBlue:sint = toGreen + spark.Z;
  LABEL_TextureStrip_003F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:93   |     23 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_TextureStrip_003F            ## L:87   |   **26 | asm("## fence");
  nop                                                ## L:87   |    *28 | asm("## fence");
  LABEL_TextureStrip_0041:
  ldv $v18, 0, 0, $t5                                ## L:1542 |     29 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1542 |     30 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1543 |     31 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1543 |     32 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  luv $v11, 0, 0, $s7                                ## L:1544 |     33 | redA = load_vec_u8(texelAt, 0);
  luv $v12, 0, 8, $s7                                ## L:1545 |     34 | greenA = load_vec_u8(texelAt, 8);
  vsubc $v29, $v18, $v25.e7                          ## L:1546 |      ^ | VTEMP = depthA - spark.W;       blueA = load_vec_u8(texelAt, 16);
  luv $v13, 0, 16, $s7                               ## L:1546 |     35 | VTEMP = depthA - spark.W;       blueA = load_vec_u8(texelAt, 16);
  vadd $v18, $v04, $v00.v                            ## L:1547 |      ^ | depthA:sint = allSet + VZERO;         redB = load_vec_u8(texelAt, 24);
  luv $v14, 0, 24, $s7                               ## L:1547 |     36 | depthA:sint = allSet + VZERO;         redB = load_vec_u8(texelAt, 24);
  vsubc $v29, $v17, $v25.e7                          ## L:1548 |      ^ | VTEMP = depthB - spark.W;       greenB = load_vec_u8(texelAt, 32);
  luv $v15, 0, 32, $s7                               ## L:1548 |     37 | VTEMP = depthB - spark.W;       greenB = load_vec_u8(texelAt, 32);
  vadd $v17, $v04, $v00.v                            ## L:1549 |      ^ | depthB:sint = allSet + VZERO;         blueB = load_vec_u8(texelAt, 40);
  luv $v16, 0, 40, $s7                               ## L:1549 |    *39 | depthB:sint = allSet + VZERO;         blueB = load_vec_u8(texelAt, 40);
  vand $v11, $v11, $v18.v                            ## L:1550 |      ^ | redA &= depthA;                       r1 = load_vec_u8(at, 0);
  luv $v05, 0, 0, $t0                                ## L:1550 |     40 | redA &= depthA;                       r1 = load_vec_u8(at, 0);
  vand $v12, $v12, $v18.v                            ## L:1551 |      ^ | greenA &= depthA;                     g1 = load_vec_u8(at, 32);
  luv $v06, 0, 32, $t0                               ## L:1551 |     41 | greenA &= depthA;                     g1 = load_vec_u8(at, 32);
  vand $v13, $v13, $v18.v                            ## L:1552 |      ^ | blueA &= depthA;                      b1 = load_vec_u8(at, 64);
  luv $v07, 0, 64, $t0                               ## L:1552 |     42 | blueA &= depthA;                      b1 = load_vec_u8(at, 64);
  vand $v14, $v14, $v17.v                            ## L:1553 |      ^ | redB &= depthB;                       r2 = load_vec_u8(at, 96);
  luv $v08, 0, 96, $t0                               ## L:1553 |     43 | redB &= depthB;                       r2 = load_vec_u8(at, 96);
  vand $v15, $v15, $v17.v                            ## L:1554 |      ^ | greenB &= depthB;                     g2 = load_vec_u8(at, 128);
  luv $v09, 0, 128, $t0                              ## L:1554 |     44 | greenB &= depthB;                     g2 = load_vec_u8(at, 128);
  vand $v16, $v16, $v17.v                            ## L:1555 |      ^ | blueB &= depthB;                      b2 = load_vec_u8(at, 160);
  luv $v10, 0, 160, $t0                              ## L:1555 |     45 | blueB &= depthB;                      b2 = load_vec_u8(at, 160);
  vmudm $v29, $v28, $v31.e0                          ## L:660  |      ^ | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v11, $v11, $v01.v                           ## L:1556 |     46 | start_at_a_half(); redA:sfract = redA +* toRed;        texelAt += 48;
  addiu $s7, $s7, 48                                 ## L:1556 |      ^ | start_at_a_half(); redA:sfract = redA +* toRed;        texelAt += 48;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     47 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v12, $v12, $v02.v                           ## L:1557 |     48 | start_at_a_half(); greenA:sfract = greenA +* toGreen;  depthAt += 128;
  addiu $t5, $t5, 128                                ## L:1557 |      ^ | start_at_a_half(); greenA:sfract = greenA +* toGreen;  depthAt += 128;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     49 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v13, $v13, $v03.v                           ## L:1558 |     50 | start_at_a_half(); blueA:sfract = blueA +* toBlue;     at += 192;
  addiu $t0, $t0, 192                                ## L:1558 |      ^ | start_at_a_half(); blueA:sfract = blueA +* toBlue;     at += 192;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     51 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v14, $v14, $v01.v                           ## L:1559 |     52 | start_at_a_half(); redB:sfract = redB +* toRed;        bytesLeft -= 48;
  addiu $t1, $t1, 65488                              ## L:1559 |      ^ | start_at_a_half(); redB:sfract = redB +* toRed;        bytesLeft -= 48;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     53 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v15, $v15, $v02.v                           ## L:1560 |     54 | start_at_a_half(); greenB:sfract = greenB +* toGreen;
  vmudm $v29, $v28, $v31.e0                          ## L:660  |     55 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v16, $v16, $v03.v                           ## L:1561 |     56 | start_at_a_half(); blueB:sfract = blueB +* toBlue;
  vadd $v05, $v05, $v11.v                            ## L:1562 |     57 | r1:sint = r1 + redA;
  vadd $v06, $v06, $v12.v                            ## L:1563 |     58 | g1:sint = g1 + greenA;
  vadd $v07, $v07, $v13.v                            ## L:1564 |     59 | b1:sint = b1 + blueA;
  vadd $v08, $v08, $v14.v                            ## L:1565 |     60 | r2:sint = r2 + redB;
  vadd $v09, $v09, $v15.v                            ## L:1566 |     61 | g2:sint = g2 + greenB;                store_vec_u8(r1, at, -192);
  suv $v05, 0, -192, $t0                             ## L:1566 |      ^ | g2:sint = g2 + greenB;                store_vec_u8(r1, at, -192);
  vadd $v10, $v10, $v16.v                            ## L:1567 |     62 | b2:sint = b2 + blueB;                 store_vec_u8(g1, at, -160);
  suv $v06, 0, -160, $t0                             ## L:1567 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(g1, at, -160);
  suv $v07, 0, -128, $t0                             ## L:1568 |     63 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  suv $v08, 0, -96, $t0                              ## L:1568 |     64 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  suv $v09, 0, -64, $t0                              ## L:1568 |     65 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  ## fence # inline-ASM                              ## L:87   |      0 | asm("## fence");
  bgtz $t1, LABEL_TextureStrip_0041                  ## L:1570 |     66 | store_vec_u8(b2, at, -32);
  suv $v10, 0, -32, $t0                              ## L:1570 |    *68 | store_vec_u8(b2, at, -32);
  LABEL_TextureStrip_0042:
  j EndStrip                                         ## L:1572 |     69 | goto EndStrip;
  nop                                                ## L:1572 |    *71 | goto EndStrip;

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