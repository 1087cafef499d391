## rspasm stamp: source=cc8f52f3 assembly=56f4f8b2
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
  lhu $t7, %lo(PANEL_WIDTH + 0)                      ## L:168  |      ^ | s32<$t7> right:u16 = load(PANEL_WIDTH);
  lhu $t8, %lo(TARGET_ROWS + 0)                      ## L:169  |      2 | u32<$t8> rows:u16 = load(TARGET_ROWS);
  addu $t9, $t4, $t5                                 ## L:170  |      3 | s32<$t9> bytes = left + span;
  subu $t7, $t7, $t9                                 ## L:171  |      4 | right -= bytes;
  sllv $t5, $t5, $t3                                 ## L:172  |      5 | span <<= shift;
  sllv $t4, $t4, $t3                                 ## L:173  |      6 | left <<= shift;
  or $v0, $t4, $t7                                   ## L:174  |      7 | temp = left | right;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bltz $v0, CutTile                                  ## L:177  |      8 | if(temp < 0) goto CutTile;
  addiu $t9, $t5, 65535                              ## L:176  |    *10 | bytes = span - 1;
  subu $t2, $t2, $t5                                 ## L:178  |     11 | stride -= span;
  sll $t2, $t2, 20                                   ## L:179  |     12 | stride <<= 20;
  addiu $t8, $t8, 65535                              ## L:180  |     13 | rows -= 1;
  sll $t8, $t8, 12                                   ## L:181  |     14 | rows <<= 12;
  or $t9, $t9, $t2                                   ## L:182  |     15 | bytes |= stride;
  or $t9, $t9, $t8                                   ## L:183  |     16 | bytes |= rows;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  addiu $t8, $zero, 1                                ## L:185  |     17 | rows = 1;
  FirstRow:
  addu $t1, $t1, $t4                                 ## L:188  |     18 | address += left;
  LABEL_Transfer_0002:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:106  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Transfer_0002                ## L:106  |     19 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:106  |    *21 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Transfer_0003:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:191  |     22 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:192  |     23 | set_dma_addr_rdram(address);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t6, $zero, WriteRow                           ## L:195  |     24 | if(isWrite != 0) goto WriteRow;
  addiu $t8, $t8, 65535                              ## L:194  |    *26 | rows -= 1;
  mtc0 $t9, COP0_DMA_READ                            ## L:196  |     27 | set_dma_read(bytes);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  RowStarted:
  addu $t0, $t0, $t5                                 ## L:199  |     28 | buffer += span;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t8, $zero, LABEL_Transfer_0002                ## L:202  |     29 | if(rows != 0) goto NextRow;
  addu $t1, $t1, $t2                                 ## L:201  |    *31 | address += stride;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  Transferred:
  jr $ra # inline-ASM                                ## L:205  |      0 | asm("jr $ra");
  nop # inline-ASM                                   ## L:206  |      0 | asm("nop");
  WriteRow:
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j RowStarted                                       ## L:211  |     32 | goto RowStarted;
  mtc0 $t9, COP0_DMA_WRITE                           ## L:210  |    *34 | set_dma_write(bytes);
  CutTile:
  sllv $t7, $t7, $t3                                 ## L:214  |     35 | right <<= shift;
  bgez $t7, LABEL_Transfer_0006                      ## L:215  |     36 | if(right < 0) bytes += right;
  nop                                                ## L:215  |    *38 | if(right < 0) bytes += right;
  addu $t9, $t9, $t7                                 ## L:215  |     39 | if(right < 0) bytes += right;
  LABEL_Transfer_0006:
  bgez $t4, LABEL_Transfer_0007                      ## L:216  |     40 | if(left < 0) {
  nop                                                ## L:216  |    *42 | if(left < 0) {
  addu $t9, $t9, $t4                                 ## L:217  |     43 | bytes += left;
  subu $t0, $t0, $t4                                 ## L:218  |     44 | buffer -= left;
  or $t4, $zero, $zero                               ## L:219  |     45 | left = 0;
  LABEL_Transfer_0007:
  bgez $t9, FirstRow                                 ## L:221  |     46 | if(bytes < 0) goto Transferred;
  nop                                                ## L:221  |    *48 | if(bytes < 0) goto Transferred;
  j Transferred                                      ## L:221  |     49 | if(bytes < 0) goto Transferred;
  nop                                                ## L:221  |    *51 | if(bytes < 0) goto Transferred;
ReadTarget:
  or $t6, $zero, $zero                               ## L:249  |      ^ | u32<$t6> isWrite = 0;
  or $s5, $zero, $zero                               ## L:250  |      2 | owesRead = 0;
TransferTarget:
  or $t1, $zero, $a1                                 ## L:280  |      ^ | u32<$t1> address = target;
  srl $t2, $a3, 16                                   ## L:281  |      2 | u32<$t2> stride = strides >> 16;
  srl $t3, $a1, 25                                   ## L:282  |      3 | u32<$t3> shift = target >> 25;
  or $t4, $zero, $k0                                 ## L:283  |      4 | s32<$t4> left = tileX;
  addiu $t5, $zero, 16                               ## L:284  |      5 | u32<$t5> span = 16;
  addiu $t3, $t3, 1                                  ## L:285  |      6 | shift += 1;
  j Transfer                                         ## L:286  |      7 | goto Transfer;
  or $t0, $zero, $s2                                 ## L:279  |     *9 | u32<$t0> buffer = targetTile;
ReadNextDepths:
  or $t1, $zero, $a2                                 ## L:317  |      ^ | u32<$t1> address = depth;
  andi $t2, $a3, 65535                               ## L:318  |      2 | u32<$t2> stride = strides & 0xFFFF;
  addiu $t3, $zero, 1                                ## L:319  |      3 | u32<$t3> shift = 1;
  addiu $t4, $k0, 16                                 ## L:320  |      4 | s32<$t4> left = tileX + 16;
  addiu $t5, $zero, 32                               ## L:321  |      5 | u32<$t5> span = 32;
  or $t6, $zero, $zero                               ## L:322  |      6 | u32<$t6> isWrite = 0;
  j Transfer                                         ## L:323  |      7 | goto Transfer;
  ori $t0, $zero, %lo(TILES)                         ## L:316  |     *9 | u32<$t0> buffer = TILES;
MergeIntoScene:
  sll $v0, $a1, 7                                    ## L:359  |      ^ | temp = target << 7;
  bgez $v0, LABEL_MergeIntoScene_0009                ## L:360  |      2 | if(temp < 0) light = SUBTRACTING;
  ori $t0, $zero, %lo(ADDING)                        ## L:358  |     *4 | u32 light = ADDING;
  ori $t0, $zero, %lo(SUBTRACTING)                   ## L:360  |      5 | if(temp < 0) light = SUBTRACTING;
  LABEL_MergeIntoScene_0009:
  lqv $v22, 0, 0, $t0                                ## L:361  |      6 | k = load(light, 0);
  ori $at, $zero, %lo(WHITE_LEVEL)                   ## L:362  |      7 | k.W = load(WHITE_LEVEL).x;
  lsv $v22, 14, 0, $at                               ## L:362  |      8 | k.W = load(WHITE_LEVEL).x;
  or $t0, $zero, $s1                                 ## L:363  |      9 | light = window;
  or $t1, $zero, $s2                                 ## L:364  |     10 | u32 at = targetTile;
  ori $t2, $zero, %lo(ROW_WEIGHTS)                   ## L:366  |     11 | u32 last = ROW_WEIGHTS;
  lqv $v01, 0, 0, $t1                                ## L:367  |     12 | sceneA = load(at, 0); sceneB = load(at, 16);
  lqv $v02, 0, 16, $t1                               ## L:367  |     13 | sceneA = load(at, 0); sceneB = load(at, 16);
  luv $v07, 0, 0, $t0                                ## L:368  |     14 | redA = load_vec_u8(light, 0);    redB = load_vec_u8(light, 8);
  luv $v10, 0, 8, $t0                                ## L:368  |     15 | redA = load_vec_u8(light, 0);    redB = load_vec_u8(light, 8);
  luv $v08, 0, 32, $t0                               ## L:369  |     16 | greenA = load_vec_u8(light, 32); greenB = load_vec_u8(light, 40);
  luv $v11, 0, 40, $t0                               ## L:369  |     17 | greenA = load_vec_u8(light, 32); greenB = load_vec_u8(light, 40);
  .align 3 # inline-ASM                              ## L:371  |      0 | asm(".align 3");
  LABEL_MergeIntoScene_000A:
  vxor $v03, $v01, $v22.e0                           ## L:373  |      ^ | flippedA = sceneA ^ k.x;                      blueA = load_vec_u8(light, 64);
  luv $v09, 0, 64, $t0                               ## L:373  |     18 | flippedA = sceneA ^ k.x;                      blueA = load_vec_u8(light, 64);
  vxor $v04, $v02, $v22.e0                           ## L:374  |      ^ | flippedB = sceneB ^ k.x;                      blueB = load_vec_u8(light, 72);
  luv $v12, 0, 72, $t0                               ## L:374  |     19 | flippedB = sceneB ^ k.x;                      blueB = load_vec_u8(light, 72);
  vmulf $v07, $v07, $v22.e7                          ## L:375  |      ^ | redA:sfract = redA * k.W;                     keptRed = load(light, 16);
  lqv $v19, 0, 16, $t0                               ## L:375  |     20 | redA:sfract = redA * k.W;                     keptRed = load(light, 16);
  vmulf $v10, $v10, $v22.e7                          ## L:376  |      ^ | redB:sfract = redB * k.W;                     keptGreen = load(light, 48);
  lqv $v20, 0, 48, $t0                               ## L:376  |     21 | redB:sfract = redB * k.W;                     keptGreen = load(light, 48);
  vmudl $v14, $v03, $v31.e5                          ## L:377  |      ^ | roomGA = flippedA >>> 6;                      keptBlue = load(light, 80);
  lqv $v21, 0, 80, $t0                               ## L:377  |     22 | roomGA = flippedA >>> 6;                      keptBlue = load(light, 80);
  vmudl $v17, $v04, $v31.e5                          ## L:378  |      ^ | roomGB = flippedB >>> 6;                      light += 96;
  addiu $t0, $t0, 96                                 ## L:378  |     23 | roomGB = flippedB >>> 6;                      light += 96;
  vmudl $v15, $v03, $v31.e0                          ## L:379  |      ^ | roomBA = flippedA >>> 1;                      temp = at;
  or $v0, $zero, $t1                                 ## L:379  |     24 | roomBA = flippedA >>> 1;                      temp = at;
  vmudl $v18, $v04, $v31.e0                          ## L:380  |      ^ | roomBB = flippedB >>> 1;                      store(outA, last, 0);
  sqv $v05, 0, 0, $t2                                ## L:380  |     25 | roomBB = flippedB >>> 1;                      store(outA, last, 0);
  vmudl $v13, $v03, $v30.e2                          ## L:381  |      ^ | roomRA = flippedA >>> 11;                     store(outB, last, 16);
  sqv $v06, 0, 16, $t2                               ## L:381  |     26 | roomRA = flippedA >>> 11;                     store(outB, last, 16);
  vmudl $v16, $v04, $v30.e2                          ## L:382  |      ^ | roomRB = flippedB >>> 11;                     store(keptRed, light, -96);
  sqv $v19, 0, -96, $t0                              ## L:382  |     27 | roomRB = flippedB >>> 11;                     store(keptRed, light, -96);
  vmulf $v08, $v08, $v22.e7                          ## L:383  |      ^ | greenA:sfract = greenA * k.W;                 store(keptGreen, light, -64);
  sqv $v20, 0, -64, $t0                              ## L:383  |     28 | greenA:sfract = greenA * k.W;                 store(keptGreen, light, -64);
  vmulf $v11, $v11, $v22.e7                          ## L:384  |      ^ | greenB:sfract = greenB * k.W;                 store(keptBlue, light, -32);
  sqv $v21, 0, -32, $t0                              ## L:384  |     29 | greenB:sfract = greenB * k.W;                 store(keptBlue, light, -32);
  vand $v14, $v14, $v22.e4                           ## L:385  |      ^ | roomGA &= k.X;                                store(VZERO, light, -80);
  sqv $v00, 0, -80, $t0                              ## L:385  |     30 | roomGA &= k.X;                                store(VZERO, light, -80);
  vand $v17, $v17, $v22.e4                           ## L:386  |      ^ | roomGB &= k.X;                                store(VZERO, light, -48);
  sqv $v00, 0, -48, $t0                              ## L:386  |     31 | roomGB &= k.X;                                store(VZERO, light, -48);
  vand $v15, $v15, $v22.e4                           ## L:387  |      ^ | roomBA &= k.X;                                store(VZERO, light, -16);
  sqv $v00, 0, -16, $t0                              ## L:387  |     32 | roomBA &= k.X;                                store(VZERO, light, -16);
  vand $v18, $v18, $v22.e4                           ## L:388  |      ^ | roomBB &= k.X;                                last = temp;
  or $t2, $zero, $v0                                 ## L:388  |     33 | roomBB &= k.X;                                last = temp;
  vmulf $v09, $v09, $v22.e7                          ## L:389  |      ^ | blueA:sfract = blueA * k.W;                   at += 32;
  addiu $t1, $t1, 32                                 ## L:389  |     34 | blueA:sfract = blueA * k.W;                   at += 32;
  vmulf $v12, $v12, $v22.e7                          ## L:390  |      ^ | blueB:sfract = blueB * k.W;
  vlt $v13, $v13, $v07                               ## L:391  |     35 | roomRA = min(roomRA, redA);                   redA = load_vec_u8(light, 0);
  luv $v07, 0, 0, $t0                                ## L:391  |      ^ | roomRA = min(roomRA, redA);                   redA = load_vec_u8(light, 0);
  vlt $v14, $v14, $v08                               ## L:392  |     36 | roomGA = min(roomGA, greenA);                 greenA = load_vec_u8(light, 32);
  luv $v08, 0, 32, $t0                               ## L:392  |      ^ | roomGA = min(roomGA, greenA);                 greenA = load_vec_u8(light, 32);
  vlt $v15, $v15, $v09                               ## L:393  |     37 | roomBA = min(roomBA, blueA);
  vlt $v16, $v16, $v10                               ## L:394  |     38 | roomRB = min(roomRB, redB);                   redB = load_vec_u8(light, 8);
  luv $v10, 0, 8, $t0                                ## L:394  |      ^ | roomRB = min(roomRB, redB);                   redB = load_vec_u8(light, 8);
  vlt $v17, $v17, $v11                               ## L:395  |     39 | roomGB = min(roomGB, greenB);                 greenB = load_vec_u8(light, 40);
  luv $v11, 0, 40, $t0                               ## L:395  |      ^ | roomGB = min(roomGB, greenB);                 greenB = load_vec_u8(light, 40);
  vlt $v18, $v18, $v12                               ## L:396  |     40 | roomBB = min(roomBB, blueB);
  vmudn $v29, $v01, $v30.e7                          ## L:397  |     41 | VTEMP = sceneA * 1;
  vmadn $v29, $v13, $v22.e1                          ## L:398  |     42 | VTEMP = roomRA +* k.y;                        sceneA = load(at, 0);
  lqv $v01, 0, 0, $t1                                ## L:398  |      ^ | VTEMP = roomRA +* k.y;                        sceneA = load(at, 0);
  vmadn $v29, $v14, $v22.e2                          ## L:399  |     43 | VTEMP = roomGA +* k.z;
  vmadn $v05, $v15, $v22.e3                          ## L:400  |     44 | outA = roomBA +* k.w;
  vmudn $v29, $v02, $v30.e7                          ## L:401  |     45 | VTEMP = sceneB * 1;
  vmadn $v29, $v16, $v22.e1                          ## L:402  |     46 | VTEMP = roomRB +* k.y;                        sceneB = load(at, 16);
  lqv $v02, 0, 16, $t1                               ## L:402  |      ^ | VTEMP = roomRB +* k.y;                        sceneB = load(at, 16);
  vmadn $v29, $v17, $v22.e2                          ## L:403  |     47 | VTEMP = roomGB +* k.z;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t0, $s2, LABEL_MergeIntoScene_000A            ## L:405  |      ^ | outB = roomBB +* k.w;
  vmadn $v06, $v18, $v22.e3                          ## L:405  |    *49 | outB = roomBB +* k.w;
  LABEL_MergeIntoScene_000B:
  sqv $v05, 0, 0, $t2                                ## L:407  |     50 | store(outA, last, 0);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j NextTile                                         ## L:410  |     51 | goto NextTile;
  sqv $v06, 0, 16, $t2                               ## L:409  |   **54 | store(outB, last, 16);
MergeIntoLayer:
  ori $at, $zero, %lo(ADDING)                        ## L:450  |      ^ | k = load(ADDING);
  lqv $v23, 0, 0, $at                                ## L:450  |      2 | k = load(ADDING);
  ori $at, $zero, %lo(WHITE_LEVEL)                   ## L:451  |      3 | k.W = load(WHITE_LEVEL).x;
  lsv $v23, 14, 0, $at                               ## L:451  |      4 | k.W = load(WHITE_LEVEL).x;
  ori $at, $zero, %lo(EVEN_LANES)                    ## L:452  |      5 | firstLanes = load(EVEN_LANES);
  lqv $v21, 0, 0, $at                                ## L:452  |      6 | firstLanes = load(EVEN_LANES);
  or $t0, $zero, $s1                                 ## L:453  |      7 | u32 light = window;
  or $t1, $zero, $s2                                 ## L:454  |      8 | u32 at = targetTile;
  ori $t2, $zero, %lo(ROW_WEIGHTS)                   ## L:455  |      9 | u32 last = ROW_WEIGHTS;
  addiu $t3, $zero, 8                                ## L:456  |     10 | u32 step = 8;
  addiu $t4, $zero, 96                               ## L:457  |     11 | u32 rowBytes = 96;
  vxor $v22, $v21, $v30.e7                           ## L:458  |      ^ | secondLanes = firstLanes ^ VSHIFT.W;
  llv $v01, 0, 0, $t1                                ## L:415  |     12 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v02, 0, 4, $t1                                ## L:415  |     13 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v01, 4, 8, $t1                                ## L:416  |     14 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v02, 4, 12, $t1                               ## L:416  |     15 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v01, 8, 16, $t1                               ## L:417  |     16 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v02, 8, 20, $t1                               ## L:417  |     17 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v01, 12, 24, $t1                              ## L:418  |     18 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  llv $v02, 12, 28, $t1                              ## L:418  |     19 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  luv $v03, 0, 0, $t0                                ## L:419  |     20 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v04, 0, 32, $t0                               ## L:419  |     21 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v05, 0, 64, $t0                               ## L:419  |     22 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  vmudn $v21, $v21, $v23.e7                          ## L:460  |      ^ | firstLanes *= k.W;
  vmudn $v22, $v22, $v23.e7                          ## L:461  |     23 | secondLanes *= k.W;
  .align 3 # inline-ASM                              ## L:463  |      0 | asm(".align 3");
  LABEL_MergeIntoLayer_000C:
  vnor $v08, $v01, $v00.v                            ## L:465  |     24 | flippedEven = ~even;                                  keptRed.xyzw = load(light, 16).xyzw;
  ldv $v10, 0, 16, $t0                               ## L:465  |      ^ | flippedEven = ~even;                                  keptRed.xyzw = load(light, 16).xyzw;
  vnor $v09, $v02, $v00.v                            ## L:466  |     25 | flippedOdd = ~odd;                                    keptGreen.xyzw = load(light, 48).xyzw;
  ldv $v11, 0, 48, $t0                               ## L:466  |      ^ | flippedOdd = ~odd;                                    keptGreen.xyzw = load(light, 48).xyzw;
  vmulf $v29, $v21, $v03.q0                          ## L:467  |     26 | VTEMP:sfract = firstLanes * red.xxzzXXZZ;             keptBlue.xyzw = load(light, 80).xyzw;
  ldv $v12, 0, 80, $t0                               ## L:467  |      ^ | VTEMP:sfract = firstLanes * red.xxzzXXZZ;             keptBlue.xyzw = load(light, 80).xyzw;
  vmacf $v13, $v22, $v05.q0                          ## L:468  |     27 | upperEven:sfract = secondLanes +* blue.xxzzXXZZ;      temp = light;
  or $v0, $zero, $t0                                 ## L:468  |      ^ | upperEven:sfract = secondLanes +* blue.xxzzXXZZ;      temp = light;
  vmulf $v29, $v21, $v03.q1                          ## L:469  |     28 | VTEMP:sfract = firstLanes * red.yywwYYWW;             light += step;
  addu $t0, $t0, $t3                                 ## L:469  |      ^ | VTEMP:sfract = firstLanes * red.yywwYYWW;             light += step;
  vmacf $v14, $v22, $v05.q1                          ## L:470  |     29 | upperOdd:sfract = secondLanes +* blue.yywwYYWW;       store(outEven.xy, last, 0);
  slv $v06, 0, 0, $t2                                ## L:470  |      ^ | upperOdd:sfract = secondLanes +* blue.yywwYYWW;       store(outEven.xy, last, 0);
  vmulf $v15, $v21, $v04.q0                          ## L:471  |     30 | lowerEven:sfract = firstLanes * green.xxzzXXZZ;       store(outEven.zw, last, 8);
  slv $v06, 4, 8, $t2                                ## L:471  |      ^ | lowerEven:sfract = firstLanes * green.xxzzXXZZ;       store(outEven.zw, last, 8);
  vmulf $v16, $v21, $v04.q1                          ## L:472  |     31 | lowerOdd:sfract = firstLanes * green.yywwYYWW;        store(outEven.XY, last, 16);
  slv $v06, 8, 16, $t2                               ## L:472  |      ^ | lowerOdd:sfract = firstLanes * green.yywwYYWW;        store(outEven.XY, last, 16);
  vmudl $v17, $v08, $v31.e7                          ## L:473  |     32 | roomUE = flippedEven >>> 8;                           store(outEven.ZW, last, 24);
  slv $v06, 12, 24, $t2                              ## L:473  |      ^ | roomUE = flippedEven >>> 8;                           store(outEven.ZW, last, 24);
  vmudl $v18, $v09, $v31.e7                          ## L:474  |     33 | roomUO = flippedOdd >>> 8;                            store(outOdd.xy, last, 4);
  slv $v07, 0, 4, $t2                                ## L:474  |      ^ | roomUO = flippedOdd >>> 8;                            store(outOdd.xy, last, 4);
  vand $v19, $v08, $v23.e5                           ## L:475  |     34 | roomLE = flippedEven & k.Y;                           store(outOdd.zw, last, 12);
  slv $v07, 4, 12, $t2                               ## L:475  |      ^ | roomLE = flippedEven & k.Y;                           store(outOdd.zw, last, 12);
  vand $v20, $v09, $v23.e5                           ## L:476  |     35 | roomLO = flippedOdd & k.Y;                            store(outOdd.XY, last, 20);
  slv $v07, 8, 20, $t2                               ## L:476  |      ^ | roomLO = flippedOdd & k.Y;                            store(outOdd.XY, last, 20);
  vlt $v17, $v17, $v13                               ## L:477  |     36 | roomUE = min(roomUE, upperEven);                      store(outOdd.ZW, last, 28);
  slv $v07, 12, 28, $t2                              ## L:477  |      ^ | roomUE = min(roomUE, upperEven);                      store(outOdd.ZW, last, 28);
  vlt $v18, $v18, $v14                               ## L:478  |     37 | roomUO = min(roomUO, upperOdd);                       store(keptRed.xyzw, temp, 0);
  sdv $v10, 0, 0, $v0                                ## L:478  |      ^ | roomUO = min(roomUO, upperOdd);                       store(keptRed.xyzw, temp, 0);
  vlt $v19, $v19, $v15                               ## L:479  |     38 | roomLE = min(roomLE, lowerEven);                      store(keptGreen.xyzw, temp, 32);
  sdv $v11, 0, 32, $v0                               ## L:479  |      ^ | roomLE = min(roomLE, lowerEven);                      store(keptGreen.xyzw, temp, 32);
  vlt $v20, $v20, $v16                               ## L:480  |     39 | roomLO = min(roomLO, lowerOdd);                       store(keptBlue.xyzw, temp, 64);
  sdv $v12, 0, 64, $v0                               ## L:480  |      ^ | roomLO = min(roomLO, lowerOdd);                       store(keptBlue.xyzw, temp, 64);
  vmudn $v29, $v01, $v30.e7                          ## L:481  |     40 | VTEMP = even * 1;                                     store(VZERO.xyzw, temp, 16);
  sdv $v00, 0, 16, $v0                               ## L:481  |      ^ | VTEMP = even * 1;                                     store(VZERO.xyzw, temp, 16);
  vmadn $v29, $v17, $v31.e7                          ## L:482  |     41 | VTEMP = roomUE +* 256;                                store(VZERO.xyzw, temp, 48);
  sdv $v00, 0, 48, $v0                               ## L:482  |      ^ | VTEMP = roomUE +* 256;                                store(VZERO.xyzw, temp, 48);
  vmadn $v06, $v19, $v30.e7                          ## L:483  |     42 | outEven = roomLE +* 1;                                store(VZERO.xyzw, temp, 80);
  sdv $v00, 0, 80, $v0                               ## L:483  |      ^ | outEven = roomLE +* 1;                                store(VZERO.xyzw, temp, 80);
  vmudn $v29, $v02, $v30.e7                          ## L:484  |     43 | VTEMP = odd * 1;                                      last = at;
  or $t2, $zero, $t1                                 ## L:484  |      ^ | VTEMP = odd * 1;                                      last = at;
  vmadn $v29, $v18, $v31.e7                          ## L:485  |     44 | VTEMP = roomUO +* 256;                                at += 32;
  addiu $t1, $t1, 32                                 ## L:485  |      ^ | VTEMP = roomUO +* 256;                                at += 32;
  vmadn $v07, $v20, $v30.e7                          ## L:486  |     45 | outOdd = roomLO +* 1;
  llv $v01, 0, 0, $t1                                ## L:415  |      ^ | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v02, 0, 4, $t1                                ## L:415  |     46 | even.xy = load(at, 0).xy;  odd.xy = load(at, 4).xy;
  llv $v01, 4, 8, $t1                                ## L:416  |     47 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v02, 4, 12, $t1                               ## L:416  |     48 | even.zw = load(at, 8).xy;  odd.zw = load(at, 12).xy;
  llv $v01, 8, 16, $t1                               ## L:417  |     49 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v02, 8, 20, $t1                               ## L:417  |     50 | even.XY = load(at, 16).xy; odd.XY = load(at, 20).xy;
  llv $v01, 12, 24, $t1                              ## L:418  |     51 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  llv $v02, 12, 28, $t1                              ## L:418  |     52 | even.ZW = load(at, 24).xy; odd.ZW = load(at, 28).xy;
  luv $v03, 0, 0, $t0                                ## L:419  |     53 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v04, 0, 32, $t0                               ## L:419  |     54 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  luv $v05, 0, 64, $t0                               ## L:419  |     55 | red = load_vec_u8(light, 0); green = load_vec_u8(light, 32); blue = load_vec_u8(light, 64);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t0, $s2, LABEL_MergeIntoLayer_000C            ## L:489  |     56 | step = rowBytes - step;
  subu $t3, $t4, $t3                                 ## L:489  |    *58 | step = rowBytes - step;
  LABEL_MergeIntoLayer_000D:
  slv $v06, 0, 0, $t2                                ## L:491  |     59 | store(outEven.xy, last, 0);  store(outOdd.xy, last, 4);
  slv $v07, 0, 4, $t2                                ## L:491  |     60 | store(outEven.xy, last, 0);  store(outOdd.xy, last, 4);
  slv $v06, 4, 8, $t2                                ## L:492  |     61 | store(outEven.zw, last, 8);  store(outOdd.zw, last, 12);
  slv $v07, 4, 12, $t2                               ## L:492  |     62 | store(outEven.zw, last, 8);  store(outOdd.zw, last, 12);
  slv $v06, 8, 16, $t2                               ## L:493  |     63 | store(outEven.XY, last, 16); store(outOdd.XY, last, 20);
  slv $v07, 8, 20, $t2                               ## L:493  |     64 | store(outEven.XY, last, 16); store(outOdd.XY, last, 20);
  slv $v06, 12, 24, $t2                              ## L:494  |     65 | store(outEven.ZW, last, 24);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j NextTile                                         ## L:497  |     66 | goto NextTile;
  slv $v07, 12, 28, $t2                              ## L:496  |    *68 | store(outOdd.ZW, last, 28);
GlowSparksDraw:
  lw $t0, %lo(RSPQ_DMEM_BUFFER) - 12($gp)
  lw $t1, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  lw $t2, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  sw $t0, %lo(PANEL_WIDTH)($zero)                    ## L:527  |    **6 | store(size, PANEL_WIDTH);
  sw $t1, %lo(BAND_TOP)($zero)                       ## L:528  |      7 | store(topAndLevel, BAND_TOP);
  or $s3, $zero, $t2                                 ## L:529  |      8 | bandRows = rows;
  ori $k1, $zero, %lo(HEADS)                         ## L:530  |      9 | headAt = HEADS;
  addiu $t9, $zero, 175                              ## L:532  |     10 | u32 shape = 176 - 1;
  LABEL_GlowSparksDraw_000E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:106  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowSparksDraw_000E          ## L:106  |     11 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:106  |    *13 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowSparksDraw_000F:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:122  |     14 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:123  |     15 | set_dma_addr_rdram(address);
  mtc0 $t9, COP0_DMA_READ                            ## L:124  |   **18 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  sll $t9, $s3, 5                                    ## L:537  |     19 | u32 depthBytes = bandRows << 5;
  beq $a2, $zero, LABEL_GlowSparksDraw_0010          ## L:538  |     20 | if(depth != 0) window += depthBytes;
  ori $s1, $zero, %lo(TILES)                         ## L:536  |    *22 | window = TILES;
  addu $s1, $s1, $t9                                 ## L:538  |     23 | if(depth != 0) window += depthBytes;
  LABEL_GlowSparksDraw_0010:
  sll $v0, $s3, 4                                    ## L:539  |     24 | temp = bandRows << 4;
  addu $v0, $v0, $t9                                 ## L:540  |     25 | temp += depthBytes;
  addu $s2, $s1, $v0                                 ## L:541  |     26 | targetTile = window + temp;
  or $t8, $zero, $s1                                 ## L:542  |     27 | u32 at = window;
  LABEL_GlowSparksDraw_0011:
  sqv $v00, 0, 0, $t8                                ## L:544  |     28 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 16, $t8                               ## L:544  |     29 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 32, $t8                               ## L:544  |     30 | store(VZERO, at, 0);  store(VZERO, at, 16); store(VZERO, at, 32);
  sqv $v00, 0, 48, $t8                               ## L:545  |     31 | store(VZERO, at, 48); store(VZERO, at, 64);
  sqv $v00, 0, 64, $t8                               ## L:545  |     32 | store(VZERO, at, 48); store(VZERO, at, 64);
  addiu $t8, $t8, 96                                 ## L:546  |     33 | at += 96;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t8, $s2, LABEL_GlowSparksDraw_0011            ## L:548  |     34 | store(VZERO, at, -16);
  sqv $v00, 0, -16, $t8                              ## L:548  |    *36 | store(VZERO, at, -16);
  LABEL_GlowSparksDraw_0012:
  vmudn $v29, $v00, $v00.v                           ## L:152  |     37 | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:153  |     38 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  vxor $v28, $v00, $v30.e0                           ## L:553  |     39 | eightPixels = 128;
  ori $at, $zero, %lo(PIXEL_CENTRES)                 ## L:554  |      ^ | vec16 centres = load(PIXEL_CENTRES);
  lqv $v25, 0, 0, $at                                ## L:554  |     40 | vec16 centres = load(PIXEL_CENTRES);
  sra $v0, $t1, 13                                   ## L:556  |     41 | temp = topAndLevel >> 13;
  mtc2 $v0, $v24.e0                                  ## L:557  |    *43 | origin.x = temp;
  ori $at, $zero, 0xFD00                             ## L:558  |     44 | origin.y = -768;
  mtc2 $at, $v24.e1                                  ## L:558  |    *46 | origin.y = -768;
  vadd $v27, $v25, $v24.e0                           ## L:559  |  ***50 | rowCentres:sint = centres + origin.x;
  vadd $v26, $v25, $v24.e1                           ## L:560  |     51 | columnCentres:sint = centres + origin.y;
  addiu $k0, $zero, -48                              ## L:561  |      ^ | tileX = -48;
  addiu $k1, $k1, 65532                              ## L:562  |     52 | headAt -= 4;
  ori $fp, $zero, %lo(SLOTS)                         ## L:563  |     53 | slot = SLOTS;
  addiu $s0, $fp, 32                                 ## L:564  |     54 | record = slot + 32;
  addiu $v1, $zero, 31                               ## L:565  |     55 | recordShape = 32 - 1;
  or $s4, $zero, $zero                               ## L:566  |     56 | reach = 0;
  or $s6, $zero, $zero                               ## L:567  |     57 | isLit = 0;
  or $s5, $zero, $zero                               ## L:568  |     58 | owesRead = 0;
EndTile:
  ## fence # inline-ASM                              ## L:92   |      ^ | asm("## fence");
  bne $s5, $zero, ReadTarget                         ## L:597  |      1 | if(owesRead != 0) ReadTarget();
  ori $ra, $zero, LABEL_EndTile_0013                 ## L:1267 |     *3 | vec16<$v17> depthB;
  LABEL_EndTile_0013:
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  LABEL_EndTile_0014:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:98   |      4 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_EndTile_0014                 ## L:92   |    **7 | asm("## fence");
  nop                                                ## L:92   |     *9 | asm("## fence");
  LABEL_EndTile_0015:
  lhu $v0, %lo(PANEL_WIDTH + 0)                      ## L:600  |     10 | temp:u16 = load(PANEL_WIDTH);
  lw $sp, 4($k1)                                     ## L:601  |     11 | link = load(headAt, 4);
  subu $v0, $v0, $k0                                 ## L:603  |    *13 | temp -= tileX;
  slti $at, $v0, 17                                  ## L:604  |     14 | if(temp <= 16) link = 0;
  beq $at, $zero, LABEL_EndTile_0016                 ## L:604  |     15 | if(temp <= 16) link = 0;
  addiu $k1, $k1, 4                                  ## L:602  |    *17 | headAt += 4;
  or $sp, $zero, $zero                               ## L:604  |     18 | if(temp <= 16) link = 0;
  LABEL_EndTile_0016:
  beq $sp, $zero, LABEL_EndTile_0017                 ## L:605  |     19 | if(link != 0) {
  nop                                                ## L:605  |    *21 | if(link != 0) {
  mtc0 $fp, COP0_DMA_SPADDR                          ## L:122  |     22 | set_dma_addr_rsp(buffer);
  mtc0 $sp, COP0_DMA_RAMADDR                         ## L:123  |     23 | set_dma_addr_rdram(address);
  mtc0 $v1, COP0_DMA_READ                            ## L:124  |   **26 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $a2, $zero, ReadNextDepths                     ## L:607  |     27 | if(depth != 0) ReadNextDepths();
  ori $ra, $zero, LABEL_EndTile_0018                 ## L:1267 |    *29 | vec16<$v17> depthB;
  LABEL_EndTile_0018:
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  LABEL_EndTile_0017:
  beq $s6, $zero, NextTile                           ## L:611  |     30 | if(isLit == 0) goto NextTile;
  sll $v0, $a1, 6                                    ## L:610  |    *32 | temp = target << 6;
  bgez $v0, MergeIntoScene                           ## L:612  |     33 | if(temp < 0) goto MergeIntoLayer;
  nop                                                ## L:612  |    *35 | if(temp < 0) goto MergeIntoLayer;
  j MergeIntoLayer                                   ## L:612  |     36 | if(temp < 0) goto MergeIntoLayer;
  nop                                                ## L:612  |    *38 | if(temp < 0) goto MergeIntoLayer;
NextTile:
  LABEL_NextTile_001B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:98   |      1 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NextTile_001B                ## L:92   |    **4 | asm("## fence");
  nop                                                ## L:92   |     *6 | asm("## fence");
  LABEL_NextTile_001C:
  ori $ra, $zero, LABEL_NextTile_001D                ## L:1267 |      7 | vec16<$v17> depthB;
  bne $s6, $zero, TransferTarget                     ## L:643  |      8 | if(isLit != 0) TransferTarget();
  addiu $t6, $zero, 1                                ## L:642  |    *10 | u32<$t6> isWrite = 1;
  LABEL_NextTile_001D:
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  lhu $v0, %lo(PANEL_WIDTH + 0)                      ## L:646  |     11 | temp:u16 = load(PANEL_WIDTH);
  vadd $v26, $v26, $v31.e7                           ## L:647  |      ^ | columnCentres:sint = columnCentres + 256;
  addiu $k0, $k0, 16                                 ## L:648  |     12 | tileX += 16;
  andi $s4, $s4, 16                                  ## L:649  |     13 | reach &= 16;
  or $s6, $s4, $sp                                   ## L:650  |     14 | isLit = reach | link;
  or $s5, $zero, $s6                                 ## L:651  |     15 | owesRead = isLit;
  subu $v0, $v0, $k0                                 ## L:652  |     16 | temp -= tileX;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $sp, $zero, DrawPiece                          ## L:655  |     17 | if(link != 0) goto DrawPiece;
  or $s4, $zero, $zero                               ## L:654  |    *19 | reach = 0;
  bgtz $v0, EndTile                                  ## L:656  |     20 | if(temp > 0) goto EndTile;
  nop                                                ## L:656  |    *22 | if(temp > 0) goto EndTile;
  ori $k1, $zero, %lo(HEADS)                         ## L:659  |     23 | headAt = HEADS;
  addiu $k1, $k1, 88                                 ## L:660  |     24 | headAt += 88;
  addiu $a0, $a0, 88                                 ## L:661  |     25 | heads += 88;
  addiu $t0, $zero, 87                               ## L:662  |     26 | u32 shape = 88 - 1;
  LABEL_NextTile_0020:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:106  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_NextTile_0020                ## L:106  |     27 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:106  |    *29 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_NextTile_0021:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:130  |     30 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:131  |     31 | set_dma_addr_rdram(address);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:132  |   **34 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  LABEL_NextTile_0022:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:98   |     35 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_NextTile_0022                ## L:92   |   **38 | asm("## fence");
  nop                                                ## L:92   |    *40 | asm("## fence");
  LABEL_NextTile_0023:
  j RSPQ_Loop                                        ## L:665  |     41 | exit;
  nop                                                ## L:665  |    *43 | exit;
DrawWide:
  vmulf $v04, $v23, $v25.e4                          ## L:680  |      ^ | toRed:sfract = columns * spark.X;
  vmulf $v05, $v23, $v25.e5                          ## L:681  |      2 | toGreen:sfract = columns * spark.Y;
  vmulf $v06, $v23, $v25.e6                          ## L:682  |      3 | toBlue:sfract = columns * spark.Z;
  or $s4, $s4, $v0                                   ## L:766  |      ^ | reach |= temp;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |      4 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v20, $v01, $v07.e0                          ## L:773  |      5 | redA:sfract = leftRed +* rows.x;
  vmacf $v21, $v02, $v07.e0                          ## L:774  |      6 | greenA:sfract = leftGreen +* rows.x;
  vmacf $v22, $v03, $v07.e0                          ## L:775  |      7 | blueA:sfract = leftBlue +* rows.x;
  .align 3 # inline-ASM                              ## L:777  |      0 | asm(".align 3");
  LABEL_DrawWide_0024:
  vmudm $v29, $v28, $v31.e0                          ## L:675  |      8 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v08, 0, 0, $t0                                ## L:779  |      ^ | start_at_a_half();                              r1 = load_vec_u8(at, 0);
  vmacf $v23, $v04, $v07.e0                          ## L:780  |      9 | redB:sfract = rightRed +* rows.x;      g1 = load_vec_u8(at, 32);
  luv $v09, 0, 32, $t0                               ## L:780  |      ^ | redB:sfract = rightRed +* rows.x;      g1 = load_vec_u8(at, 32);
  vmacf $v24, $v05, $v07.e0                          ## L:781  |     10 | greenB:sfract = rightGreen +* rows.x;  b1 = load_vec_u8(at, 64);
  luv $v10, 0, 64, $t0                               ## L:781  |      ^ | greenB:sfract = rightGreen +* rows.x;  b1 = load_vec_u8(at, 64);
  vmacf $v25, $v06, $v07.e0                          ## L:782  |     11 | blueB:sfract = rightBlue +* rows.x;    r2 = load_vec_u8(at, 8);
  luv $v11, 0, 8, $t0                                ## L:782  |      ^ | blueB:sfract = rightBlue +* rows.x;    r2 = load_vec_u8(at, 8);
  vadd $v08, $v08, $v20.v                            ## L:783  |     12 | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 40);
  luv $v12, 0, 40, $t0                               ## L:783  |      ^ | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 40);
  vadd $v09, $v09, $v21.v                            ## L:784  |     13 | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 72);
  luv $v13, 0, 72, $t0                               ## L:784  |      ^ | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 72);
  vadd $v10, $v10, $v22.v                            ## L:785  |     14 | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 96);
  luv $v14, 0, 96, $t0                               ## L:785  |      ^ | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 96);
  vadd $v11, $v11, $v23.v                            ## L:786  |     15 | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 128);
  luv $v15, 0, 128, $t0                              ## L:786  |      ^ | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 128);
  vadd $v12, $v12, $v24.v                            ## L:787  |     16 | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 160);
  luv $v16, 0, 160, $t0                              ## L:787  |      ^ | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 160);
  vadd $v13, $v13, $v25.v                            ## L:788  |     17 | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 104);
  luv $v17, 0, 104, $t0                              ## L:788  |      ^ | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 104);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     18 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v18, 0, 136, $t0                              ## L:789  |      ^ | start_at_a_half();                              g4 = load_vec_u8(at, 136);
  vmacf $v20, $v01, $v07.e1                          ## L:790  |     19 | redA:sfract = leftRed +* rows.y;          b4 = load_vec_u8(at, 168);
  luv $v19, 0, 168, $t0                              ## L:790  |      ^ | redA:sfract = leftRed +* rows.y;          b4 = load_vec_u8(at, 168);
  vmacf $v21, $v02, $v07.e1                          ## L:791  |     20 | greenA:sfract = leftGreen +* rows.y;      to = at;
  or $t5, $zero, $t0                                 ## L:791  |      ^ | greenA:sfract = leftGreen +* rows.y;      to = at;
  vmacf $v22, $v03, $v07.e1                          ## L:792  |     21 | blueA:sfract = leftBlue +* rows.y;        rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:792  |      ^ | blueA:sfract = leftBlue +* rows.y;        rowAt += 4;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     22 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v08, 0, 0, $t5                                ## L:793  |      ^ | start_at_a_half();                              store_vec_u8(r1, to, 0);
  vmacf $v23, $v04, $v07.e1                          ## L:794  |     23 | redB:sfract = rightRed +* rows.y;      store_vec_u8(g1, to, 32);
  suv $v09, 0, 32, $t5                               ## L:794  |      ^ | redB:sfract = rightRed +* rows.y;      store_vec_u8(g1, to, 32);
  vmacf $v24, $v05, $v07.e1                          ## L:795  |     24 | greenB:sfract = rightGreen +* rows.y;  store_vec_u8(b1, to, 64);
  suv $v10, 0, 64, $t5                               ## L:795  |      ^ | greenB:sfract = rightGreen +* rows.y;  store_vec_u8(b1, to, 64);
  vmacf $v25, $v06, $v07.e1                          ## L:796  |     25 | blueB:sfract = rightBlue +* rows.y;    store_vec_u8(r2, to, 8);
  suv $v11, 0, 8, $t5                                ## L:796  |      ^ | blueB:sfract = rightBlue +* rows.y;    store_vec_u8(r2, to, 8);
  vadd $v14, $v14, $v20.v                            ## L:797  |     26 | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:797  |      ^ | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  vadd $v15, $v15, $v21.v                            ## L:798  |     27 | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 40);
  suv $v12, 0, 40, $t5                               ## L:798  |      ^ | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 40);
  vadd $v16, $v16, $v22.v                            ## L:799  |     28 | b3:sint = b3 + blueA;                           at += 192;
  addiu $t0, $t0, 192                                ## L:799  |      ^ | b3:sint = b3 + blueA;                           at += 192;
  vadd $v17, $v17, $v23.v                            ## L:800  |     29 | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 72);
  suv $v13, 0, 72, $t5                               ## L:800  |      ^ | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 72);
  vadd $v18, $v18, $v24.v                            ## L:801  |     30 | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 96);
  suv $v14, 0, 96, $t5                               ## L:801  |      ^ | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 96);
  vadd $v19, $v19, $v25.v                            ## L:802  |     31 | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 128);
  suv $v15, 0, 128, $t5                              ## L:802  |      ^ | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 128);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     32 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v16, 0, 160, $t5                              ## L:803  |      ^ | start_at_a_half();                              store_vec_u8(b3, to, 160);
  vmacf $v20, $v01, $v07.e0                          ## L:804  |     33 | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 104);
  suv $v17, 0, 104, $t5                              ## L:804  |      ^ | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 104);
  vmacf $v21, $v02, $v07.e0                          ## L:805  |     34 | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 136);
  suv $v18, 0, 136, $t5                              ## L:805  |      ^ | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 136);
  vmacf $v22, $v03, $v07.e0                          ## L:806  |     35 | blueA:sfract = leftBlue +* rows.x;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_DrawWide_0024                  ## L:808  |      ^ | store_vec_u8(b4, to, 168);
  suv $v19, 0, 168, $t5                              ## L:808  |    *37 | store_vec_u8(b4, to, 168);
  LABEL_DrawWide_0025:
NextPiece:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:838  |      ^ | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  beq $sp, $zero, EndTile                            ## L:840  |      2 | if(link == 0) goto EndTile;
  nop                                                ## L:840  |     *4 | if(link == 0) goto EndTile;
  bne $v0, $zero, NextPiece                          ## L:841  |      5 | if(temp != 0) goto NextPiece;
  nop                                                ## L:841  |     *7 | if(temp != 0) goto NextPiece;
DrawPiece:
  lqv $v25, 0, 0, $fp                                ## L:889  |      ^ | spark = load(slot, 0);
  lw $t7, 16($fp)                                    ## L:890  |      2 | u32 next = load(slot, 16);
  or $s7, $zero, $sp                                 ## L:891  |      3 | current = link;
  or $v0, $zero, $s0                                 ## L:892  |     *5 | temp = record;
  vsub $v22, $v27, $v25.e1                           ## L:893  |      ^ | topRows:sint = rowCentres - spark.y;           set_dma_addr_rsp(temp);
  mtc0 $v0, COP0_DMA_SPADDR                          ## L:893  |      6 | topRows:sint = rowCentres - spark.y;           set_dma_addr_rsp(temp);
  vsub $v24, $v26, $v25.e0                           ## L:894  |      ^ | leftColumns:sint = columnCentres - spark.x;    set_dma_addr_rdram(next);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:894  |      7 | leftColumns:sint = columnCentres - spark.x;    set_dma_addr_rdram(next);
  or $s0, $zero, $fp                                 ## L:895  |      8 | record = slot;
  or $sp, $zero, $t7                                 ## L:896  |      9 | link = next;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  beq $sp, $zero, LastPiece                          ## L:899  |     10 | if(link == 0) goto LastPiece;
  or $fp, $zero, $v0                                 ## L:898  |    *12 | slot = temp;
  mtc0 $v1, COP0_DMA_READ                            ## L:900  |     13 | set_dma_read(recordShape);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  Fetching:
  vmudh $v22, $v22, $v25.e3                          ## L:904  |      ^ | topRows = topRows:sint * spark.w;                 moreStrips:u8 = load(record, 29);
  lbu $t3, 29($s0)                                   ## L:904  |     14 | topRows = topRows:sint * spark.w;                 moreStrips:u8 = load(record, 29);
  vmadh $v21, $v28, $v25.e3                          ## L:905  |      ^ | middleRows = eightPixels:sint +* spark.w;         rowsBelow:u16 = load(record, 26);
  lhu $t5, 26($s0)                                   ## L:905  |     15 | middleRows = eightPixels:sint +* spark.w;         rowsBelow:u16 = load(record, 26);
  vmadh $v20, $v28, $v25.e3                          ## L:906  |      ^ | bottomRows = eightPixels:sint +* spark.w;         at:u16 = load(record, 20);
  lhu $t0, 20($s0)                                   ## L:906  |     16 | bottomRows = eightPixels:sint +* spark.w;         at:u16 = load(record, 20);
  vmudh $v24, $v24, $v25.e2                          ## L:907  |      ^ | leftColumns = leftColumns:sint * spark.z;         rowAt:u16 = load(record, 22);
  lhu $t1, 22($s0)                                   ## L:907  |     17 | leftColumns = leftColumns:sint * spark.z;         rowAt:u16 = load(record, 22);
  vmadh $v23, $v28, $v25.e2                          ## L:908  |      ^ | rightColumns = eightPixels:sint +* spark.z;       rowEnd:u16 = load(record, 24);
  lhu $t2, 24($s0)                                   ## L:908  |     18 | rightColumns = eightPixels:sint +* spark.z;       rowEnd:u16 = load(record, 24);
  vmulf $v22, $v22, $v22.v                           ## L:909  |      ^ | topRows:sfract = topRows * topRows;               kind:s16 = load(record, 30);
  lh $t4, 30($s0)                                    ## L:909  |     19 | topRows:sfract = topRows * topRows;               kind:s16 = load(record, 30);
  vmulf $v21, $v21, $v21.v                           ## L:910  |      ^ | middleRows:sfract = middleRows * middleRows;      moreStrips -= 2;
  addiu $t3, $t3, 65534                              ## L:910  |     20 | middleRows:sfract = middleRows * middleRows;      moreStrips -= 2;
  vmulf $v20, $v20, $v20.v                           ## L:911  |      ^ | bottomRows:sfract = bottomRows * bottomRows;      weights = ROW_WEIGHTS;
  ori $t6, $zero, %lo(ROW_WEIGHTS)                   ## L:911  |     21 | bottomRows:sfract = bottomRows * bottomRows;      weights = ROW_WEIGHTS;
  vmulf $v24, $v24, $v24.v                           ## L:912  |      ^ | leftColumns:sfract = leftColumns * leftColumns;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bgtz $t3, PassRight                                ## L:915  |     22 | if(moreStrips > 0) goto PassRight;
  vmulf $v23, $v23, $v23.v                           ## L:914  |    *24 | rightColumns:sfract = rightColumns * rightColumns;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t5, $zero, PassDown                           ## L:917  |     25 | if(rowsBelow != 0) goto PassDown;
  nop                                                ## L:917  |    *27 | if(rowsBelow != 0) goto PassDown;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  PassedOn:
  vadd $v22, $v22, $v31.e0                           ## L:921  |     28 | topRows:sint = topRows + VSHIFT8.x;               rowAt += weights;
  addu $t1, $t1, $t6                                 ## L:921  |      ^ | topRows:sint = topRows + VSHIFT8.x;               rowAt += weights;
  vadd $v21, $v21, $v31.e0                           ## L:922  |     29 | middleRows:sint = middleRows + VSHIFT8.x;         rowEnd += weights;
  addu $t2, $t2, $t6                                 ## L:922  |      ^ | middleRows:sint = middleRows + VSHIFT8.x;         rowEnd += weights;
  vadd $v20, $v20, $v31.e0                           ## L:923  |     30 | bottomRows:sint = bottomRows + VSHIFT8.x;         temp = at + 7;
  addiu $v0, $t0, 7                                  ## L:923  |      ^ | bottomRows:sint = bottomRows + VSHIFT8.x;         temp = at + 7;
  vadd $v24, $v24, $v31.e0                           ## L:924  |     31 | leftColumns:sint = leftColumns + VSHIFT8.x;       reach |= temp;
  or $s4, $s4, $v0                                   ## L:924  |      ^ | leftColumns:sint = leftColumns + VSHIFT8.x;       reach |= temp;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t4, $zero, DrawByStrips                       ## L:927  |     32 | if(kind != 0) goto DrawByStrips;
  vadd $v23, $v23, $v31.e0                           ## L:926  |    *34 | rightColumns:sint = rightColumns + VSHIFT8.x;
  vmulf $v01, $v22, $v22.v                           ## L:935  |     35 | leftRed:sfract = topRows * topRows;               temp += 8;
  addiu $v0, $v0, 8                                  ## L:935  |      ^ | leftRed:sfract = topRows * topRows;               temp += 8;
  vmulf $v02, $v21, $v21.v                           ## L:936  |     36 | leftGreen:sfract = middleRows * middleRows;       at += window;
  addu $t0, $t0, $s1                                 ## L:936  |      ^ | leftGreen:sfract = middleRows * middleRows;       at += window;
  vmulf $v03, $v20, $v20.v                           ## L:937  |     37 | leftBlue:sfract = bottomRows * bottomRows;
  vmulf $v04, $v24, $v24.v                           ## L:938  |     38 | rightRed:sfract = leftColumns * leftColumns;
  vmulf $v05, $v23, $v23.v                           ## L:939  |     39 | rightGreen:sfract = rightColumns * rightColumns;
  vmulf $v22, $v22, $v01.v                           ## L:940  |     40 | topRows:sfract = topRows * leftRed;
  vmulf $v21, $v21, $v02.v                           ## L:941  |     41 | middleRows:sfract = middleRows * leftGreen;
  vmulf $v20, $v20, $v03.v                           ## L:942  |     42 | bottomRows:sfract = bottomRows * leftBlue;
  vmulf $v24, $v24, $v04.v                           ## L:943  |     43 | leftColumns:sfract = leftColumns * rightRed;
  vmulf $v23, $v23, $v05.v                           ## L:944  |     44 | rightColumns:sfract = rightColumns * rightGreen;  store(topRows, weights, 0);
  sqv $v22, 0, 0, $t6                                ## L:944  |      ^ | rightColumns:sfract = rightColumns * rightGreen;  store(topRows, weights, 0);
  sqv $v21, 0, 16, $t6                               ## L:945  |     45 | store(middleRows, weights, 16);
  sqv $v20, 0, 32, $t6                               ## L:946  |    *47 | store(bottomRows, weights, 32);
  vmulf $v01, $v24, $v25.e4                          ## L:947  |      ^ | leftRed:sfract = leftColumns * spark.X;          rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:947  |     48 | leftRed:sfract = leftColumns * spark.X;          rows.xyzw = load(rowAt, 0).xyzw;
  vmulf $v02, $v24, $v25.e5                          ## L:948  |      ^ | leftGreen:sfract = leftColumns * spark.Y;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bgez $t3, DrawWide                                 ## L:951  |     49 | if(moreStrips >= 0) goto DrawWide;
  vmulf $v03, $v24, $v25.e6                          ## L:950  |    *51 | leftBlue:sfract = leftColumns * spark.Z;
DrawNarrow:
  vmudm $v29, $v28, $v31.e0                          ## L:675  |      ^ | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v20, $v01, $v07.e0                          ## L:1021 |      2 | redA:sfract = leftRed +* rows.x;
  vmacf $v21, $v02, $v07.e0                          ## L:1022 |      3 | greenA:sfract = leftGreen +* rows.x;
  vmacf $v22, $v03, $v07.e0                          ## L:1023 |      4 | blueA:sfract = leftBlue +* rows.x;
  .align 3 # inline-ASM                              ## L:1025 |      0 | asm(".align 3");
  LABEL_DrawNarrow_002D:
  vmudm $v29, $v28, $v31.e0                          ## L:675  |      5 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v08, 0, 0, $t0                                ## L:1027 |      ^ | start_at_a_half();                              r1 = load_vec_u8(at, 0);
  vmacf $v23, $v01, $v07.e1                          ## L:1028 |      6 | redB:sfract = leftRed +* rows.y;      g1 = load_vec_u8(at, 32);
  luv $v09, 0, 32, $t0                               ## L:1028 |      ^ | redB:sfract = leftRed +* rows.y;      g1 = load_vec_u8(at, 32);
  vmacf $v24, $v02, $v07.e1                          ## L:1029 |      7 | greenB:sfract = leftGreen +* rows.y;  b1 = load_vec_u8(at, 64);
  luv $v10, 0, 64, $t0                               ## L:1029 |      ^ | greenB:sfract = leftGreen +* rows.y;  b1 = load_vec_u8(at, 64);
  vmacf $v25, $v03, $v07.e1                          ## L:1030 |      8 | blueB:sfract = leftBlue +* rows.y;    r2 = load_vec_u8(at, 96);
  luv $v11, 0, 96, $t0                               ## L:1030 |      ^ | blueB:sfract = leftBlue +* rows.y;    r2 = load_vec_u8(at, 96);
  vadd $v08, $v08, $v20.v                            ## L:1031 |      9 | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 128);
  luv $v12, 0, 128, $t0                              ## L:1031 |      ^ | r1:sint = r1 + redA;                            g2 = load_vec_u8(at, 128);
  vadd $v09, $v09, $v21.v                            ## L:1032 |     10 | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 160);
  luv $v13, 0, 160, $t0                              ## L:1032 |      ^ | g1:sint = g1 + greenA;                          b2 = load_vec_u8(at, 160);
  vadd $v10, $v10, $v22.v                            ## L:1033 |     11 | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 192);
  luv $v14, 0, 192, $t0                              ## L:1033 |      ^ | b1:sint = b1 + blueA;                           r3 = load_vec_u8(at, 192);
  vadd $v11, $v11, $v23.v                            ## L:1034 |     12 | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 224);
  luv $v15, 0, 224, $t0                              ## L:1034 |      ^ | r2:sint = r2 + redB;                            g3 = load_vec_u8(at, 224);
  vadd $v12, $v12, $v24.v                            ## L:1035 |     13 | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 256);
  luv $v16, 0, 256, $t0                              ## L:1035 |      ^ | g2:sint = g2 + greenB;                          b3 = load_vec_u8(at, 256);
  vadd $v13, $v13, $v25.v                            ## L:1036 |     14 | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 288);
  luv $v17, 0, 288, $t0                              ## L:1036 |      ^ | b2:sint = b2 + blueB;                           r4 = load_vec_u8(at, 288);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     15 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v18, 0, 320, $t0                              ## L:1037 |      ^ | start_at_a_half();                              g4 = load_vec_u8(at, 320);
  vmacf $v20, $v01, $v07.e2                          ## L:1038 |     16 | redA:sfract = leftRed +* rows.z;          b4 = load_vec_u8(at, 352);
  luv $v19, 0, 352, $t0                              ## L:1038 |      ^ | redA:sfract = leftRed +* rows.z;          b4 = load_vec_u8(at, 352);
  vmacf $v21, $v02, $v07.e2                          ## L:1039 |     17 | greenA:sfract = leftGreen +* rows.z;      to = at;
  or $t5, $zero, $t0                                 ## L:1039 |      ^ | greenA:sfract = leftGreen +* rows.z;      to = at;
  vmacf $v22, $v03, $v07.e2                          ## L:1040 |     18 | blueA:sfract = leftBlue +* rows.z;        rowAt += 8;
  addiu $t1, $t1, 8                                  ## L:1040 |      ^ | blueA:sfract = leftBlue +* rows.z;        rowAt += 8;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     19 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v08, 0, 0, $t5                                ## L:1041 |      ^ | start_at_a_half();                              store_vec_u8(r1, to, 0);
  vmacf $v23, $v01, $v07.e3                          ## L:1042 |     20 | redB:sfract = leftRed +* rows.w;      store_vec_u8(g1, to, 32);
  suv $v09, 0, 32, $t5                               ## L:1042 |      ^ | redB:sfract = leftRed +* rows.w;      store_vec_u8(g1, to, 32);
  vmacf $v24, $v02, $v07.e3                          ## L:1043 |     21 | greenB:sfract = leftGreen +* rows.w;  store_vec_u8(b1, to, 64);
  suv $v10, 0, 64, $t5                               ## L:1043 |      ^ | greenB:sfract = leftGreen +* rows.w;  store_vec_u8(b1, to, 64);
  vmacf $v25, $v03, $v07.e3                          ## L:1044 |     22 | blueB:sfract = leftBlue +* rows.w;    store_vec_u8(r2, to, 96);
  suv $v11, 0, 96, $t5                               ## L:1044 |      ^ | blueB:sfract = leftBlue +* rows.w;    store_vec_u8(r2, to, 96);
  vadd $v14, $v14, $v20.v                            ## L:1045 |     23 | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  ldv $v07, 0, 0, $t1                                ## L:1045 |      ^ | r3:sint = r3 + redA;                            rows.xyzw = load(rowAt, 0).xyzw;
  vadd $v15, $v15, $v21.v                            ## L:1046 |     24 | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 128);
  suv $v12, 0, 128, $t5                              ## L:1046 |      ^ | g3:sint = g3 + greenA;                          store_vec_u8(g2, to, 128);
  vadd $v16, $v16, $v22.v                            ## L:1047 |     25 | b3:sint = b3 + blueA;                           at += 384;
  addiu $t0, $t0, 384                                ## L:1047 |      ^ | b3:sint = b3 + blueA;                           at += 384;
  vadd $v17, $v17, $v23.v                            ## L:1048 |     26 | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 160);
  suv $v13, 0, 160, $t5                              ## L:1048 |      ^ | r4:sint = r4 + redB;                            store_vec_u8(b2, to, 160);
  vadd $v18, $v18, $v24.v                            ## L:1049 |     27 | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 192);
  suv $v14, 0, 192, $t5                              ## L:1049 |      ^ | g4:sint = g4 + greenB;                          store_vec_u8(r3, to, 192);
  vadd $v19, $v19, $v25.v                            ## L:1050 |     28 | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 224);
  suv $v15, 0, 224, $t5                              ## L:1050 |      ^ | b4:sint = b4 + blueB;                           store_vec_u8(g3, to, 224);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     29 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  suv $v16, 0, 256, $t5                              ## L:1051 |      ^ | start_at_a_half();                              store_vec_u8(b3, to, 256);
  vmacf $v20, $v01, $v07.e0                          ## L:1052 |     30 | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 288);
  suv $v17, 0, 288, $t5                              ## L:1052 |      ^ | redA:sfract = leftRed +* rows.x;                store_vec_u8(r4, to, 288);
  vmacf $v21, $v02, $v07.e0                          ## L:1053 |     31 | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 320);
  suv $v18, 0, 320, $t5                              ## L:1053 |      ^ | greenA:sfract = leftGreen +* rows.x;            store_vec_u8(g4, to, 320);
  vmacf $v22, $v03, $v07.e0                          ## L:1054 |     32 | blueA:sfract = leftBlue +* rows.x;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_DrawNarrow_002D                ## L:1056 |      ^ | store_vec_u8(b4, to, 352);
  suv $v19, 0, 352, $t5                              ## L:1056 |    *34 | store_vec_u8(b4, to, 352);
  LABEL_DrawNarrow_002E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:1060 |     35 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  beq $sp, $zero, EndTile                            ## L:1062 |     36 | if(link == 0) goto EndTile;
  nop                                                ## L:1062 |    *38 | if(link == 0) goto EndTile;
  bne $v0, $zero, NextPiece                          ## L:1063 |     39 | if(temp == 0) goto DrawPiece;
  nop                                                ## L:1063 |    *41 | if(temp == 0) goto DrawPiece;
  j DrawPiece                                        ## L:1063 |     42 | if(temp == 0) goto DrawPiece;
  nop                                                ## L:1063 |    *44 | if(temp == 0) goto DrawPiece;
LastPiece:
  jal ReadTarget                                     ## L:1071 |      ^ | ReadTarget();
  nop                                                ## L:1071 |     *3 | ReadTarget();
  j Fetching                                         ## L:1072 |      4 | goto Fetching;
  nop                                                ## L:1072 |     *6 | goto Fetching;
PassRight:
  addiu $t5, $k1, 4                                  ## L:1112 |      ^ | u32 listAt = headAt + 4;
  sb $t3, 29($s0)                                    ## L:1113 |      2 | store(moreStrips:u8, record, 29);
  lw $t7, 0($t5)                                     ## L:688  |      3 | u32 head = load(listAt, 0);
  sw $s7, 0($t5)                                     ## L:689  |      4 | store(current, listAt, 0);
  addiu $t8, $zero, 15                               ## L:690  |      5 | u32 shape = 15;
  addiu $s7, $s7, 16                                 ## L:691  |      6 | current += 16;
  sw $t7, 16($s0)                                    ## L:692  |      7 | store(head, record, 16);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  LABEL_PassRight_0031:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:695  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_PassRight_0031               ## L:696  |      8 | head = record + 16;
  addiu $t7, $s0, 16                                 ## L:696  |    *10 | head = record + 16;
  LABEL_PassRight_0032:
  mtc0 $t7, COP0_DMA_SPADDR                          ## L:698  |     11 | set_dma_addr_rsp(head);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:699  |     12 | set_dma_addr_rdram(current);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j PassedOn                                         ## L:1115 |     13 | goto PassedOn;
  mtc0 $t8, COP0_DMA_WRITE                           ## L:701  |   **16 | set_dma_write(shape);
PassDown:
  lbu $t7, 28($s0)                                   ## L:1156 |      ^ | u32 listAt:u8 = load(record, 28);
  subu $t8, $t5, $s3                                 ## L:1157 |      2 | s32 rows = rowsBelow - bandRows;
  andi $v0, $t0, 15                                  ## L:1158 |      3 | temp = at & 15;
  sh $v0, 20($s0)                                    ## L:1159 |      4 | store(temp:u16, record, 20);
  sb $t7, 29($s0)                                    ## L:1160 |      5 | store(listAt:u8, record, 29);
  sra $v0, $t8, 31                                   ## L:1161 |      6 | temp = rows >> 31;
  and $v0, $v0, $t8                                  ## L:1162 |      7 | temp &= rows;
  subu $t5, $t8, $v0                                 ## L:1163 |      8 | rowsBelow = rows - temp;
  addu $t8, $s3, $v0                                 ## L:1164 |      9 | rows = bandRows + temp;
  sw $t8, 22($s0)                                    ## L:1165 |     10 | store(rows, record, 22);
  sh $t5, 26($s0)                                    ## L:1166 |     11 | store(rowsBelow:u16, record, 26);
  subu $t7, $t7, $t3                                 ## L:1168 |     12 | listAt -= moreStrips;
  sll $t7, $t7, 1                                    ## L:1169 |     13 | listAt <<= 1;
  subu $t7, $k1, $t7                                 ## L:1170 |     14 | listAt = headAt - listAt;
  addiu $t7, $t7, 92                                 ## L:1171 |     15 | listAt += 88 + 4;
  lw $t5, 0($t7)                                     ## L:688  |     16 | u32 head = load(listAt, 0);
  sw $s7, 0($t7)                                     ## L:689  |     17 | store(current, listAt, 0);
  addiu $t8, $zero, 15                               ## L:690  |     18 | u32 shape = 15;
  addiu $s7, $s7, 16                                 ## L:691  |     19 | current += 16;
  sw $t5, 16($s0)                                    ## L:692  |     20 | store(head, record, 16);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  LABEL_PassDown_0033:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:695  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_PassDown_0033                ## L:696  |     21 | head = record + 16;
  addiu $t5, $s0, 16                                 ## L:696  |    *23 | head = record + 16;
  LABEL_PassDown_0034:
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:698  |     24 | set_dma_addr_rsp(head);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:699  |     25 | set_dma_addr_rdram(current);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j PassedOn                                         ## L:1173 |     26 | goto PassedOn;
  mtc0 $t8, COP0_DMA_WRITE                           ## L:701  |   **29 | set_dma_write(shape);
DrawByStrips:
  addiu $v0, $t4, 1                                  ## L:1257 |      ^ | temp = kind + 1;
  or $t4, $zero, $t0                                 ## L:1276 |      2 | stripAt = at;
  or $t8, $zero, $t1                                 ## L:1277 |      3 | firstRow = rowAt;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bltz $v0, FindTexels                               ## L:1280 |      4 | if(temp < 0) goto FindTexels;
  ori $t7, $zero, %lo(HardStrip)                     ## L:1279 |     *6 | body = HardStrip;
  bne $v0, $zero, LABEL_DrawByStrips_0036            ## L:1281 |      7 | if(temp == 0) {
  nop                                                ## L:1281 |     *9 | if(temp == 0) {
  vmulf $v01, $v22, $v22.v                           ## L:1283 |     10 | a:sfract = topRows * topRows;
  vmulf $v02, $v21, $v21.v                           ## L:1284 |     11 | b:sfract = middleRows * middleRows;
  vmulf $v03, $v20, $v20.v                           ## L:1285 |     12 | c:sfract = bottomRows * bottomRows;
  vmulf $v04, $v24, $v24.v                           ## L:1286 |     13 | d:sfract = leftColumns * leftColumns;
  vmulf $v05, $v23, $v23.v                           ## L:1287 |     14 | e:sfract = rightColumns * rightColumns;
  vmulf $v22, $v22, $v01.v                           ## L:1288 |     15 | topRows:sfract = topRows * a;                     body = SoftStrip;
  ori $t7, $zero, %lo(SoftStrip)                     ## L:1288 |      ^ | topRows:sfract = topRows * a;                     body = SoftStrip;
  vmulf $v21, $v21, $v02.v                           ## L:1289 |     16 | middleRows:sfract = middleRows * b;
  vmulf $v20, $v20, $v03.v                           ## L:1290 |     17 | bottomRows:sfract = bottomRows * c;
  vmulf $v24, $v24, $v04.v                           ## L:1291 |     18 | leftColumns:sfract = leftColumns * d;
  vmulf $v23, $v23, $v05.v                           ## L:1292 |     19 | rightColumns:sfract = rightColumns * e;
  LABEL_DrawByStrips_0036:
  sqv $v22, 0, 0, $t6                                ## L:1294 |      ^ | store(topRows, weights, 0);
  sqv $v21, 0, 16, $t6                               ## L:1295 |     20 | store(middleRows, weights, 16);
  sqv $v20, 0, 32, $t6                               ## L:1296 |     21 | store(bottomRows, weights, 32);
  StartStrip:
  subu $t5, $t8, $t6                                 ## L:1299 |     22 | depthAt = firstRow - weights;
  sll $t5, $t5, 4                                    ## L:1300 |     23 | depthAt <<= 4;
  andi $v0, $t4, 31                                  ## L:1301 |     24 | temp = stripAt & 31;
  addu $t5, $t5, $v0                                 ## L:1302 |     25 | depthAt += temp;
  sll $t5, $t5, 1                                    ## L:1303 |     26 | depthAt <<= 1;
  addiu $t5, $t5, %lo(TILES)                         ## L:1304 |     27 | depthAt += TILES;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j $t7                                              ## L:1307 |     28 | goto body;
  addu $t0, $t4, $s1                                 ## L:1306 |    *30 | at = stripAt + window;
  EndStrip:
  addiu $t4, $t4, 8                                  ## L:1310 |     31 | stripAt += 8;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bltz $t3, NextPiece                                ## L:1313 |     32 | if(moreStrips < 0) goto NextPiece;
  or $t1, $zero, $t8                                 ## L:1312 |    *34 | rowAt = firstRow;
  vor $v24, $v00, $v23                               ## L:1314 |     35 | leftColumns = rightColumns;
  addiu $v0, $t4, 7                                  ## L:1315 |      ^ | temp = stripAt + 7;
  or $s4, $s4, $v0                                   ## L:1316 |     36 | reach |= temp;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j StartStrip                                       ## L:1319 |     37 | goto StartStrip;
  addiu $t3, $zero, -1                               ## L:1318 |    *39 | moreStrips = -1;
  FindTexels:
  lhu $v0, %lo(BAND_TOP + 0)                         ## L:1323 |     40 | temp:u16 = load(BAND_TOP);
  lw $t9, 4($s0)                                     ## L:1324 |     41 | texels = load(record, 4);
  lbu $t0, 28($s0)                                   ## L:1325 |     42 | at:u8 = load(record, 28);
  subu $t5, $t8, $t6                                 ## L:1326 |     43 | depthAt = firstRow - weights;
  addu $t5, $t5, $v0                                 ## L:1327 |     44 | depthAt += temp;
  sll $v0, $t5, 1                                    ## L:1328 |     45 | temp = depthAt << 1;
  addu $t5, $t5, $v0                                 ## L:1329 |     46 | depthAt += temp;
  sll $t5, $t5, 2                                    ## L:1330 |     47 | depthAt <<= 2;
  addu $t9, $t9, $t5                                 ## L:1331 |     48 | texels += depthAt;
  lhu $v0, 0($s0)                                    ## L:1332 |     49 | temp:u16 = load(record, 0);
  addiu $t0, $t0, 65534                              ## L:1333 |     50 | at -= 2;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  beq $t0, $t3, StartStrip                           ## L:1336 |     51 | if(at == moreStrips) goto StartStrip;
  ori $t7, $zero, %lo(TextureStrip)                  ## L:1335 |    *53 | body = TextureStrip;
  addu $t9, $t9, $v0                                 ## L:1337 |     54 | texels += temp;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  j StartStrip                                       ## L:1340 |     55 | goto StartStrip;
  addu $t9, $t9, $v0                                 ## L:1339 |    *57 | texels += temp;
SoftStrip:
  llv $v19, 0, 0, $t1                                ## L:1182 |      ^ | rows.xy = load(rowAt, 0).xy;
  ldv $v18, 0, 0, $t5                                ## L:1183 |      2 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1183 |      3 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1184 |      4 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1184 |      5 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  vmulf $v01, $v24, $v25.e4                          ## L:680  |      ^ | toRed:sfract = columns * spark.X;
  vmulf $v02, $v24, $v25.e5                          ## L:681  |      6 | toGreen:sfract = columns * spark.Y;
  vmulf $v03, $v24, $v25.e6                          ## L:682  |      7 | toBlue:sfract = columns * spark.Z;
  vsubc $v29, $v18, $v25.e7                          ## L:1191 |      8 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsub $v18, $v00, $v00.v                            ## L:1191 |      9 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsubc $v29, $v17, $v25.e7                          ## L:1192 |     10 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vsub $v17, $v00, $v00.v                            ## L:1192 |     11 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vor $v04, $v18, $v19.e0                            ## L:1397 |    *13 | weightA = depthA | rows.x;
  vor $v05, $v17, $v19.e1                            ## L:1398 |    *15 | weightB = depthB | rows.y;
  .align 3 # inline-ASM                              ## L:1399 |      0 | asm(".align 3");
  LABEL_SoftStrip_0039:
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     16 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v06, 0, 0, $t0                                ## L:1198 |      ^ | start_at_a_half();                    r1 = load_vec_u8(at, 0);
  vmacf $v12, $v01, $v04.v                           ## L:1199 |     17 | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  luv $v07, 0, 32, $t0                               ## L:1199 |      ^ | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  vmacf $v13, $v02, $v04.v                           ## L:1200 |     18 | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  luv $v08, 0, 64, $t0                               ## L:1200 |      ^ | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  vmacf $v14, $v03, $v04.v                           ## L:1201 |     19 | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  luv $v09, 0, 96, $t0                               ## L:1201 |      ^ | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     20 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v10, 0, 128, $t0                              ## L:1202 |      ^ | start_at_a_half();                    g2 = load_vec_u8(at, 128);
  vmacf $v15, $v01, $v05.v                           ## L:1203 |     21 | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  luv $v11, 0, 160, $t0                              ## L:1203 |      ^ | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  vmacf $v16, $v02, $v05.v                           ## L:1204 |     22 | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  llv $v19, 0, 4, $t1                                ## L:1204 |      ^ | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  vmacf $v20, $v03, $v05.v                           ## L:1205 |     23 | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  ldv $v18, 0, 128, $t5                              ## L:1205 |      ^ | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  vadd $v06, $v06, $v12.v                            ## L:1206 |     24 | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  ldv $v18, 8, 136, $t5                              ## L:1206 |      ^ | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  vadd $v07, $v07, $v13.v                            ## L:1207 |     25 | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  ldv $v17, 0, 192, $t5                              ## L:1207 |      ^ | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  vadd $v08, $v08, $v14.v                            ## L:1208 |     26 | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  ldv $v17, 8, 200, $t5                              ## L:1208 |      ^ | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  vadd $v09, $v09, $v15.v                            ## L:1209 |     27 | r2:sint = r2 + redB;                  rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:1209 |      ^ | r2:sint = r2 + redB;                  rowAt += 4;
  vadd $v10, $v10, $v16.v                            ## L:1210 |     28 | g2:sint = g2 + greenB;                at += 192;
  addiu $t0, $t0, 192                                ## L:1210 |      ^ | g2:sint = g2 + greenB;                at += 192;
  vadd $v11, $v11, $v20.v                            ## L:1211 |     29 | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  suv $v06, 0, -192, $t0                             ## L:1211 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  vsubc $v29, $v18, $v25.e7                          ## L:1212 |     30 | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  suv $v07, 0, -160, $t0                             ## L:1212 |      ^ | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  vsub $v18, $v00, $v00.v                            ## L:1213 |     31 | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  suv $v08, 0, -128, $t0                             ## L:1213 |      ^ | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  vsubc $v29, $v17, $v25.e7                          ## L:1214 |     32 | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  suv $v09, 0, -96, $t0                              ## L:1214 |      ^ | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  vsub $v17, $v00, $v00.v                            ## L:1215 |     33 | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v10, 0, -64, $t0                              ## L:1215 |      ^ | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v11, 0, -32, $t0                              ## L:1216 |    *35 | store_vec_u8(b2, at, -32);
  vor $v04, $v18, $v19.e0                            ## L:1402 |      ^ | weightA = depthA | rows.x;            depthAt += 128;
  addiu $t5, $t5, 128                                ## L:1402 |     36 | weightA = depthA | rows.x;            depthAt += 128;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_SoftStrip_0039                 ## L:1404 |     37 | weightB = depthB | rows.y;
  vor $v05, $v17, $v19.e1                            ## L:1404 |    *39 | weightB = depthB | rows.y;
  LABEL_SoftStrip_003A:
  j EndStrip                                         ## L:1406 |     40 | goto EndStrip;
  nop                                                ## L:1406 |    *42 | goto EndStrip;
HardStrip:
  llv $v19, 0, 0, $t1                                ## L:1182 |      ^ | rows.xy = load(rowAt, 0).xy;
  ldv $v18, 0, 0, $t5                                ## L:1183 |      2 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1183 |      3 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1184 |      4 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1184 |      5 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  vxor $v21, $v24, $v31.e0                           ## L:1476 |      ^ | columnSquares = leftColumns ^ VSHIFT8.x;  steepness.x = load(record, 30).x;
  lsv $v22, 0, 30, $s0                               ## L:1476 |      6 | columnSquares = leftColumns ^ VSHIFT8.x;  steepness.x = load(record, 30).x;
  vsub $v01, $v00, $v25.e4                           ## L:1477 |      ^ | toRed:sint = VZERO - spark.X;
  vsub $v02, $v00, $v25.e5                           ## L:1478 |      7 | toGreen:sint = VZERO - spark.Y;
  vsub $v03, $v00, $v25.e6                           ## L:1479 |      8 | toBlue:sint = VZERO - spark.Z;
  vsubc $v29, $v18, $v25.e7                          ## L:1191 |      9 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsub $v18, $v00, $v00.v                            ## L:1191 |     10 | VTEMP = depthA - spark.W;  depthA:sint = VZERO - VZERO;
  vsubc $v29, $v17, $v25.e7                          ## L:1192 |     11 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vsub $v17, $v00, $v00.v                            ## L:1192 |     12 | VTEMP = depthB - spark.W;  depthB:sint = VZERO - VZERO;
  vadd $v04, $v21, $v19.e0                           ## L:1412 |     13 | weightA:sint = columnSquares + rows.x;
  vadd $v05, $v21, $v19.e1                           ## L:1413 |     14 | weightB:sint = columnSquares + rows.y;
  vmudh $v04, $v04, $v22.e0                          ## L:1414 |   **17 | weightA = weightA:sint * steepness.x;
  vmudh $v05, $v05, $v22.e0                          ## L:1415 |     18 | weightB = weightB:sint * steepness.x;
  vlt $v04, $v04, $v00                               ## L:1416 |   **21 | weightA = min(weightA, VZERO);
  vlt $v05, $v05, $v00                               ## L:1417 |     22 | weightB = min(weightB, VZERO);
  vor $v04, $v04, $v18.v                             ## L:1418 |   **25 | weightA |= depthA;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  vor $v05, $v05, $v17.v                             ## L:1420 |     26 | weightB |= depthB;
  .align 3 # inline-ASM                              ## L:1482 |      0 | asm(".align 3");
  LABEL_HardStrip_003B:
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     27 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v06, 0, 0, $t0                                ## L:1198 |      ^ | start_at_a_half();                    r1 = load_vec_u8(at, 0);
  vmacf $v12, $v01, $v04.v                           ## L:1199 |    *29 | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  luv $v07, 0, 32, $t0                               ## L:1199 |      ^ | redA:sfract = toRed +* weightA;       g1 = load_vec_u8(at, 32);
  vmacf $v13, $v02, $v04.v                           ## L:1200 |     30 | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  luv $v08, 0, 64, $t0                               ## L:1200 |      ^ | greenA:sfract = toGreen +* weightA;   b1 = load_vec_u8(at, 64);
  vmacf $v14, $v03, $v04.v                           ## L:1201 |     31 | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  luv $v09, 0, 96, $t0                               ## L:1201 |      ^ | blueA:sfract = toBlue +* weightA;     r2 = load_vec_u8(at, 96);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     32 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  luv $v10, 0, 128, $t0                              ## L:1202 |      ^ | start_at_a_half();                    g2 = load_vec_u8(at, 128);
  vmacf $v15, $v01, $v05.v                           ## L:1203 |     33 | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  luv $v11, 0, 160, $t0                              ## L:1203 |      ^ | redB:sfract = toRed +* weightB;       b2 = load_vec_u8(at, 160);
  vmacf $v16, $v02, $v05.v                           ## L:1204 |     34 | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  llv $v19, 0, 4, $t1                                ## L:1204 |      ^ | greenB:sfract = toGreen +* weightB;   rows.xy = load(rowAt, 4).xy;
  vmacf $v20, $v03, $v05.v                           ## L:1205 |     35 | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  ldv $v18, 0, 128, $t5                              ## L:1205 |      ^ | blueB:sfract = toBlue +* weightB;     depthA.xyzw = load(depthAt, 128).xyzw;
  vadd $v06, $v06, $v12.v                            ## L:1206 |     36 | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  ldv $v18, 8, 136, $t5                              ## L:1206 |      ^ | r1:sint = r1 + redA;                  depthA.XYZW = load(depthAt, 136).xyzw;
  vadd $v07, $v07, $v13.v                            ## L:1207 |     37 | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  ldv $v17, 0, 192, $t5                              ## L:1207 |      ^ | g1:sint = g1 + greenA;                depthB.xyzw = load(depthAt, 192).xyzw;
  vadd $v08, $v08, $v14.v                            ## L:1208 |     38 | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  ldv $v17, 8, 200, $t5                              ## L:1208 |      ^ | b1:sint = b1 + blueA;                 depthB.XYZW = load(depthAt, 200).xyzw;
  vadd $v09, $v09, $v15.v                            ## L:1209 |     39 | r2:sint = r2 + redB;                  rowAt += 4;
  addiu $t1, $t1, 4                                  ## L:1209 |      ^ | r2:sint = r2 + redB;                  rowAt += 4;
  vadd $v10, $v10, $v16.v                            ## L:1210 |     40 | g2:sint = g2 + greenB;                at += 192;
  addiu $t0, $t0, 192                                ## L:1210 |      ^ | g2:sint = g2 + greenB;                at += 192;
  vadd $v11, $v11, $v20.v                            ## L:1211 |     41 | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  suv $v06, 0, -192, $t0                             ## L:1211 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(r1, at, -192);
  vsubc $v29, $v18, $v25.e7                          ## L:1212 |     42 | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  suv $v07, 0, -160, $t0                             ## L:1212 |      ^ | VTEMP = depthA - spark.W;       store_vec_u8(g1, at, -160);
  vsub $v18, $v00, $v00.v                            ## L:1213 |     43 | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  suv $v08, 0, -128, $t0                             ## L:1213 |      ^ | depthA:sint = VZERO - VZERO;          store_vec_u8(b1, at, -128);
  vsubc $v29, $v17, $v25.e7                          ## L:1214 |     44 | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  suv $v09, 0, -96, $t0                              ## L:1214 |      ^ | VTEMP = depthB - spark.W;       store_vec_u8(r2, at, -96);
  vsub $v17, $v00, $v00.v                            ## L:1215 |     45 | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v10, 0, -64, $t0                              ## L:1215 |      ^ | depthB:sint = VZERO - VZERO;          store_vec_u8(g2, at, -64);
  suv $v11, 0, -32, $t0                              ## L:1216 |     46 | store_vec_u8(b2, at, -32);
  addiu $t5, $t5, 128                                ## L:1485 |     47 | depthAt += 128;
  vadd $v04, $v21, $v19.e0                           ## L:1412 |      ^ | weightA:sint = columnSquares + rows.x;
  vadd $v05, $v21, $v19.e1                           ## L:1413 |     48 | weightB:sint = columnSquares + rows.y;
  vmudh $v04, $v04, $v22.e0                          ## L:1414 |   **51 | weightA = weightA:sint * steepness.x;
  vmudh $v05, $v05, $v22.e0                          ## L:1415 |     52 | weightB = weightB:sint * steepness.x;
  vlt $v04, $v04, $v00                               ## L:1416 |   **55 | weightA = min(weightA, VZERO);
  vlt $v05, $v05, $v00                               ## L:1417 |     56 | weightB = min(weightB, VZERO);
  vor $v04, $v04, $v18.v                             ## L:1418 |   **59 | weightA |= depthA;
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $t1, $t2, LABEL_HardStrip_003B                 ## L:1420 |      ^ | weightB |= depthB;
  vor $v05, $v05, $v17.v                             ## L:1420 |    *61 | weightB |= depthB;
  LABEL_HardStrip_003C:
  j EndStrip                                         ## L:1488 |     62 | goto EndStrip;
  nop                                                ## L:1488 |    *64 | goto EndStrip;
TextureStrip:
  subu $v0, $t2, $t1                                 ## L:1542 |      ^ | temp = rowEnd - rowAt;
  sll $t1, $v0, 1                                    ## L:1544 |      2 | s32<$t1> bytesLeft = temp << 1;
  addu $t1, $t1, $v0                                 ## L:1545 |      3 | bytesLeft += temp;
  sll $t1, $t1, 2                                    ## L:1546 |      4 | bytesLeft <<= 2;
  addiu $t1, $t1, 65535                              ## L:1547 |      5 | bytesLeft -= 1;
  LABEL_TextureStrip_003D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:106  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_TextureStrip_003D            ## L:106  |      6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:106  |     *8 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_TextureStrip_003E:
  mtc0 $s2, COP0_DMA_SPADDR                          ## L:122  |      9 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:123  |     10 | set_dma_addr_rdram(address);
  mtc0 $t1, COP0_DMA_READ                            ## L:124  |   **13 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  or $s7, $zero, $s2                                 ## L:1550 |     14 | u32<$s7> texelAt = targetTile;
  vor $v01, $v00, $v25.e4                            ## L:1551 |      ^ | toRed = spark.X;                       temp:u16 = load(record, 0);
  lhu $v0, 0($s0)                                    ## L:1551 |     15 | toRed = spark.X;                       temp:u16 = load(record, 0);
  vnor $v04, $v00, $v00.v                            ## L:1552 |      ^ | allSet = ~VZERO;                        owesRead = 1;
  addiu $s5, $zero, 1                                ## L:1552 |   **18 | allSet = ~VZERO;                        owesRead = 1;
  vadd $v02, $v01, $v25.e5                           ## L:1553 |      ^ | toGreen:sint = toRed + spark.Y;  texels += temp;
  addu $t9, $t9, $v0                                 ## L:1553 |  ***22 | toGreen:sint = toRed + spark.Y;  texels += temp;
  vadd $v03, $v02, $v25.e6                           ## L:1554 |      ^ | toBlue:sint = toGreen + spark.Z;
  LABEL_TextureStrip_003F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:98   |     23 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_TextureStrip_003F            ## L:92   |   **26 | asm("## fence");
  nop                                                ## L:92   |    *28 | asm("## fence");
  LABEL_TextureStrip_0041:
  ldv $v18, 0, 0, $t5                                ## L:1557 |     29 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v18, 8, 8, $t5                                ## L:1557 |     30 | depthA.xyzw = load(depthAt, 0).xyzw;  depthA.XYZW = load(depthAt, 8).xyzw;
  ldv $v17, 0, 64, $t5                               ## L:1558 |     31 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  ldv $v17, 8, 72, $t5                               ## L:1558 |     32 | depthB.xyzw = load(depthAt, 64).xyzw; depthB.XYZW = load(depthAt, 72).xyzw;
  luv $v11, 0, 0, $s7                                ## L:1559 |     33 | redA = load_vec_u8(texelAt, 0);
  luv $v12, 0, 8, $s7                                ## L:1560 |     34 | greenA = load_vec_u8(texelAt, 8);
  vsubc $v29, $v18, $v25.e7                          ## L:1561 |      ^ | VTEMP = depthA - spark.W;       blueA = load_vec_u8(texelAt, 16);
  luv $v13, 0, 16, $s7                               ## L:1561 |     35 | VTEMP = depthA - spark.W;       blueA = load_vec_u8(texelAt, 16);
  vadd $v18, $v04, $v00.v                            ## L:1562 |      ^ | depthA:sint = allSet + VZERO;         redB = load_vec_u8(texelAt, 24);
  luv $v14, 0, 24, $s7                               ## L:1562 |     36 | depthA:sint = allSet + VZERO;         redB = load_vec_u8(texelAt, 24);
  vsubc $v29, $v17, $v25.e7                          ## L:1563 |      ^ | VTEMP = depthB - spark.W;       greenB = load_vec_u8(texelAt, 32);
  luv $v15, 0, 32, $s7                               ## L:1563 |     37 | VTEMP = depthB - spark.W;       greenB = load_vec_u8(texelAt, 32);
  vadd $v17, $v04, $v00.v                            ## L:1564 |      ^ | depthB:sint = allSet + VZERO;         blueB = load_vec_u8(texelAt, 40);
  luv $v16, 0, 40, $s7                               ## L:1564 |    *39 | depthB:sint = allSet + VZERO;         blueB = load_vec_u8(texelAt, 40);
  vand $v11, $v11, $v18.v                            ## L:1565 |      ^ | redA &= depthA;                       r1 = load_vec_u8(at, 0);
  luv $v05, 0, 0, $t0                                ## L:1565 |     40 | redA &= depthA;                       r1 = load_vec_u8(at, 0);
  vand $v12, $v12, $v18.v                            ## L:1566 |      ^ | greenA &= depthA;                     g1 = load_vec_u8(at, 32);
  luv $v06, 0, 32, $t0                               ## L:1566 |     41 | greenA &= depthA;                     g1 = load_vec_u8(at, 32);
  vand $v13, $v13, $v18.v                            ## L:1567 |      ^ | blueA &= depthA;                      b1 = load_vec_u8(at, 64);
  luv $v07, 0, 64, $t0                               ## L:1567 |     42 | blueA &= depthA;                      b1 = load_vec_u8(at, 64);
  vand $v14, $v14, $v17.v                            ## L:1568 |      ^ | redB &= depthB;                       r2 = load_vec_u8(at, 96);
  luv $v08, 0, 96, $t0                               ## L:1568 |     43 | redB &= depthB;                       r2 = load_vec_u8(at, 96);
  vand $v15, $v15, $v17.v                            ## L:1569 |      ^ | greenB &= depthB;                     g2 = load_vec_u8(at, 128);
  luv $v09, 0, 128, $t0                              ## L:1569 |     44 | greenB &= depthB;                     g2 = load_vec_u8(at, 128);
  vand $v16, $v16, $v17.v                            ## L:1570 |      ^ | blueB &= depthB;                      b2 = load_vec_u8(at, 160);
  luv $v10, 0, 160, $t0                              ## L:1570 |     45 | blueB &= depthB;                      b2 = load_vec_u8(at, 160);
  vmudm $v29, $v28, $v31.e0                          ## L:675  |      ^ | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v11, $v11, $v01.v                           ## L:1571 |     46 | start_at_a_half(); redA:sfract = redA +* toRed;        texelAt += 48;
  addiu $s7, $s7, 48                                 ## L:1571 |      ^ | start_at_a_half(); redA:sfract = redA +* toRed;        texelAt += 48;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     47 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v12, $v12, $v02.v                           ## L:1572 |     48 | start_at_a_half(); greenA:sfract = greenA +* toGreen;  depthAt += 128;
  addiu $t5, $t5, 128                                ## L:1572 |      ^ | start_at_a_half(); greenA:sfract = greenA +* toGreen;  depthAt += 128;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     49 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v13, $v13, $v03.v                           ## L:1573 |     50 | start_at_a_half(); blueA:sfract = blueA +* toBlue;     at += 192;
  addiu $t0, $t0, 192                                ## L:1573 |      ^ | start_at_a_half(); blueA:sfract = blueA +* toBlue;     at += 192;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     51 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v14, $v14, $v01.v                           ## L:1574 |     52 | start_at_a_half(); redB:sfract = redB +* toRed;        bytesLeft -= 48;
  addiu $t1, $t1, 65488                              ## L:1574 |      ^ | start_at_a_half(); redB:sfract = redB +* toRed;        bytesLeft -= 48;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     53 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v15, $v15, $v02.v                           ## L:1575 |     54 | start_at_a_half(); greenB:sfract = greenB +* toGreen;
  vmudm $v29, $v28, $v31.e0                          ## L:675  |     55 | macro start_at_a_half() { VTEMP = eightPixels:sint * VSHIFT8:ufract.x; }
  vmacf $v16, $v16, $v03.v                           ## L:1576 |     56 | start_at_a_half(); blueB:sfract = blueB +* toBlue;
  vadd $v05, $v05, $v11.v                            ## L:1577 |     57 | r1:sint = r1 + redA;
  vadd $v06, $v06, $v12.v                            ## L:1578 |     58 | g1:sint = g1 + greenA;
  vadd $v07, $v07, $v13.v                            ## L:1579 |     59 | b1:sint = b1 + blueA;
  vadd $v08, $v08, $v14.v                            ## L:1580 |     60 | r2:sint = r2 + redB;
  vadd $v09, $v09, $v15.v                            ## L:1581 |     61 | g2:sint = g2 + greenB;                store_vec_u8(r1, at, -192);
  suv $v05, 0, -192, $t0                             ## L:1581 |      ^ | g2:sint = g2 + greenB;                store_vec_u8(r1, at, -192);
  vadd $v10, $v10, $v16.v                            ## L:1582 |     62 | b2:sint = b2 + blueB;                 store_vec_u8(g1, at, -160);
  suv $v06, 0, -160, $t0                             ## L:1582 |      ^ | b2:sint = b2 + blueB;                 store_vec_u8(g1, at, -160);
  suv $v07, 0, -128, $t0                             ## L:1583 |     63 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  suv $v08, 0, -96, $t0                              ## L:1583 |     64 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  suv $v09, 0, -64, $t0                              ## L:1583 |     65 | store_vec_u8(b1, at, -128); store_vec_u8(r2, at, -96); store_vec_u8(g2, at, -64);
  ## fence # inline-ASM                              ## L:92   |      0 | asm("## fence");
  bgtz $t1, LABEL_TextureStrip_0041                  ## L:1585 |     66 | store_vec_u8(b2, at, -32);
  suv $v10, 0, -32, $t0                              ## L:1585 |    *68 | store_vec_u8(b2, at, -32);
  LABEL_TextureStrip_0042:
  j EndStrip                                         ## L:1587 |     69 | goto EndStrip;
  nop                                                ## L:1587 |    *71 | goto EndStrip;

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