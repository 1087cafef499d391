## rspasm stamp: source=74b8a5eb assembly=cf40d2bb
## Auto-generated file, transpiled with RSPL
#define PORTABLE 1
#define SEGMENT_BYTES 640
#define HALO_SLOT_BYTES 1280
#define BLOCKS_AT 2576
#define BAND_ROWS 64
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
    RSPQ_DefineCommand GlowHalo, 20
    RSPQ_DefineCommand GlowCompose, 24
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    CEILING_LANES: .half 8064, 8064, 8064, 32640, 8064, 8064, 8064, 32640
    .align 4
    MASKS: .half 613, 1400, 63420, 31711, 31, 63, 0, 0
    .align 4
    TAPS_ACROSS: .half 1298, 2834, 4821, 6387, 6591, 5295, 3314, 1615
    .align 4
    TAPS_DOWN: .half 2310, 5204, 9134, 12486, 13292, 11018, 7114, 3578
    .align 4
    RAMP: .half 0, 4096, 8192, 12288, 0, 4096, 8192, 12288
    .align 4
    STEPS: .half 49152, 16384, 43520, 22016, 32768, 32768, 0, 0

.bss
  TEMP_STATE_MEM_START:
    .align 4
    WORK: .ds.b 3344
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

BlurAcross:
  addiu $s3, $s1, 4                                  ## L:186  |      ^ | u32<$s3> odd = at + 4;
  ori $at, $zero, %lo(TAPS_ACROSS)                   ## L:187  |      2 | vec16 taps = load(TAPS_ACROSS);
  lqv $v01, 0, 0, $at                                ## L:187  |      3 | vec16 taps = load(TAPS_ACROSS);
  ori $at, $zero, %lo(MASKS)                         ## L:188  |      4 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:188  |      5 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:190  |      6 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:190  |      7 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v05, 0, 8, $s1                                ## L:191  |      8 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:191  |    *10 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  .align 3 # inline-ASM                              ## L:192  |      0 | asm(".align 3");
  LABEL_BlurAcross_0001:
  vmulf $v29, $v03, $v01.e0                          ## L:194  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  luv $v07, 0, 16, $s1                               ## L:194  |     11 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  vmacf $v29, $v04, $v01.e1                          ## L:195  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  luv $v08, 0, 16, $s3                               ## L:195  |     12 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  vmacf $v29, $v05, $v01.e2                          ## L:196  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  luv $v09, 0, 24, $s1                               ## L:196  |    *14 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  vmacf $v29, $v06, $v01.e3                          ## L:197  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  luv $v10, 0, 24, $s3                               ## L:197  |     15 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  vmacf $v29, $v07, $v01.e4                          ## L:198  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  luv $v11, 0, 32, $s1                               ## L:198  |     16 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  vmacf $v29, $v08, $v01.e5                          ## L:199  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  luv $v12, 0, 32, $s3                               ## L:199  |    *18 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  vmacf $v29, $v09, $v01.e6                          ## L:200  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  luv $v13, 0, 40, $s1                               ## L:200  |     19 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  vmacf $v29, $v10, $v01.e7                          ## L:201  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  luv $v14, 0, 40, $s3                               ## L:201  |     20 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  vmacf $v18, $v11, $v02.e0                          ## L:202  |      ^ | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  luv $v15, 0, 48, $s1                               ## L:202  |     21 | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  vmulf $v29, $v05, $v01.e0                          ## L:204  |      ^ | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  luv $v16, 0, 48, $s3                               ## L:204  |     22 | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  vmacf $v29, $v06, $v01.e1                          ## L:205  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  luv $v17, 0, 56, $s1                               ## L:205  |     23 | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  vmacf $v29, $v07, $v01.e2                          ## L:206  |      ^ | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  addiu $s1, $s1, 32                                 ## L:206  |     24 | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  vmacf $v29, $v08, $v01.e3                          ## L:207  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  addiu $s3, $s3, 32                                 ## L:207  |     25 | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  vmacf $v29, $v09, $v01.e4                          ## L:208  |      ^ | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, to, 0);
  suv $v18, 0, 0, $s4                                ## L:208  |     26 | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, to, 0);
  vmacf $v29, $v10, $v01.e5                          ## L:209  |      ^ | asm_op("vmacf", VTEMP, x7, taps.Y);     to += 32;
  addiu $s4, $s4, 32                                 ## L:209  |     27 | asm_op("vmacf", VTEMP, x7, taps.Y);     to += 32;
  vmacf $v29, $v11, $v01.e6                          ## L:210  |      ^ | asm_op("vmacf", VTEMP, x8, taps.Z);
  vmacf $v29, $v12, $v01.e7                          ## L:211  |     28 | asm_op("vmacf", VTEMP, x9, taps.W);
  vmacf $v19, $v13, $v02.e0                          ## L:212  |     29 | asm_op("vmacf", outB, x10, masks.x);
  vmulf $v29, $v07, $v01.e0                          ## L:214  |     30 | asm_op("vmulf", VTEMP, x4, taps.x);
  vmacf $v29, $v08, $v01.e1                          ## L:215  |     31 | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, to, -40);
  suv $v21, 0, -40, $s4                              ## L:215  |      ^ | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, to, -40);
  vmacf $v29, $v09, $v01.e2                          ## L:216  |     32 | asm_op("vmacf", VTEMP, x6, taps.z);
  vmacf $v29, $v10, $v01.e3                          ## L:217  |     33 | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, to, -24);
  suv $v19, 0, -24, $s4                              ## L:217  |      ^ | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, to, -24);
  vmacf $v29, $v11, $v01.e4                          ## L:218  |     34 | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:218  |      ^ | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  vmacf $v29, $v12, $v01.e5                          ## L:219  |     35 | asm_op("vmacf", VTEMP, x9, taps.Y);
  vmacf $v29, $v13, $v01.e6                          ## L:220  |     36 | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:220  |      ^ | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  vmacf $v29, $v14, $v01.e7                          ## L:221  |     37 | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:221  |      ^ | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  vmacf $v20, $v15, $v02.e0                          ## L:222  |     38 | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  luv $v05, 0, 8, $s1                                ## L:222  |      ^ | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  vmulf $v29, $v09, $v01.e0                          ## L:224  |     39 | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:224  |      ^ | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  vmacf $v29, $v10, $v01.e1                          ## L:225  |     40 | asm_op("vmacf", VTEMP, x7, taps.y);
  vmacf $v29, $v11, $v01.e2                          ## L:226  |     41 | asm_op("vmacf", VTEMP, x8, taps.z);
  vmacf $v29, $v12, $v01.e3                          ## L:227  |     42 | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, to, -16);
  suv $v20, 0, -16, $s4                              ## L:227  |      ^ | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, to, -16);
  vmacf $v29, $v13, $v01.e4                          ## L:228  |     43 | asm_op("vmacf", VTEMP, x10, taps.X);
  vmacf $v29, $v14, $v01.e5                          ## L:229  |     44 | asm_op("vmacf", VTEMP, x11, taps.Y);
  vmacf $v29, $v15, $v01.e6                          ## L:230  |     45 | asm_op("vmacf", VTEMP, x12, taps.Z);
  vmacf $v29, $v16, $v01.e7                          ## L:231  |     46 | asm_op("vmacf", VTEMP, x13, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurAcross_0001                    ## L:233  |      ^ | asm_op("vmacf", outD, x14, masks.x);
  vmacf $v21, $v17, $v02.e0                          ## L:233  |    *48 | asm_op("vmacf", outD, x14, masks.x);
  LABEL_BlurAcross_0002:
  jr $ra                                             ## L:236  |     49 | }
  suv $v21, 0, -8, $s4                               ## L:235  |  ***53 | store_vec_u8(outD, to, -8);
BlurDown:
  ori $at, $zero, %lo(TAPS_DOWN)                     ## L:243  |      ^ | vec16 taps = load(TAPS_DOWN);
  lqv $v01, 0, 0, $at                                ## L:243  |      2 | vec16 taps = load(TAPS_DOWN);
  ori $at, $zero, %lo(MASKS)                         ## L:244  |      3 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:244  |      4 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:246  |      5 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:246  |      6 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v05, 0, 64, $s1                               ## L:247  |      7 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:247  |     *9 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  .align 3 # inline-ASM                              ## L:248  |      0 | asm(".align 3");
  LABEL_BlurDown_0003:
  vmulf $v29, $v03, $v01.e0                          ## L:250  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  luv $v07, 0, 128, $s1                              ## L:250  |     10 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  vmacf $v29, $v04, $v01.e1                          ## L:251  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  luv $v08, 0, 160, $s1                              ## L:251  |     11 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  vmacf $v29, $v05, $v01.e2                          ## L:252  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  luv $v09, 0, 192, $s1                              ## L:252  |    *13 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  vmacf $v29, $v06, $v01.e3                          ## L:253  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  luv $v10, 0, 224, $s1                              ## L:253  |     14 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  vmacf $v29, $v07, $v01.e4                          ## L:254  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  luv $v11, 0, 256, $s1                              ## L:254  |     15 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  vmacf $v29, $v08, $v01.e5                          ## L:255  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  luv $v12, 0, 288, $s1                              ## L:255  |    *17 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  vmacf $v29, $v09, $v01.e6                          ## L:256  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  luv $v13, 0, 320, $s1                              ## L:256  |     18 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  vmacf $v29, $v10, $v01.e7                          ## L:257  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  luv $v14, 0, 352, $s1                              ## L:257  |     19 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  vmacf $v15, $v11, $v02.e1                          ## L:258  |      ^ | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  addiu $s1, $s1, 128                                ## L:258  |     20 | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  vmulf $v29, $v04, $v01.e0                          ## L:260  |      ^ | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:260  |     21 | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  vmacf $v29, $v05, $v01.e1                          ## L:261  |      ^ | asm_op("vmacf", VTEMP, x2, taps.y);
  vmacf $v29, $v06, $v01.e2                          ## L:262  |     22 | asm_op("vmacf", VTEMP, x3, taps.z);
  vmacf $v29, $v07, $v01.e3                          ## L:263  |     23 | asm_op("vmacf", VTEMP, x4, taps.w);
  vmacf $v29, $v08, $v01.e4                          ## L:264  |     24 | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  suv $v15, 0, -128, $s1                             ## L:264  |      ^ | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  vmacf $v29, $v09, $v01.e5                          ## L:265  |     25 | asm_op("vmacf", VTEMP, x6, taps.Y);
  vmacf $v29, $v10, $v01.e6                          ## L:266  |     26 | asm_op("vmacf", VTEMP, x7, taps.Z);
  vmacf $v29, $v11, $v01.e7                          ## L:267  |     27 | asm_op("vmacf", VTEMP, x8, taps.W);
  vmacf $v16, $v12, $v02.e1                          ## L:268  |     28 | asm_op("vmacf", outB, x9, masks.y);
  vmulf $v29, $v05, $v01.e0                          ## L:270  |     29 | asm_op("vmulf", VTEMP, x2, taps.x);
  vmacf $v29, $v06, $v01.e1                          ## L:271  |     30 | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  suv $v18, 0, -160, $s1                             ## L:271  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  vmacf $v29, $v07, $v01.e2                          ## L:272  |     31 | asm_op("vmacf", VTEMP, x4, taps.z);
  vmacf $v29, $v08, $v01.e3                          ## L:273  |     32 | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  suv $v16, 0, -96, $s1                              ## L:273  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  vmacf $v29, $v09, $v01.e4                          ## L:274  |     33 | asm_op("vmacf", VTEMP, x6, taps.X);
  vmacf $v29, $v10, $v01.e5                          ## L:275  |     34 | asm_op("vmacf", VTEMP, x7, taps.Y);
  vmacf $v29, $v11, $v01.e6                          ## L:276  |     35 | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:276  |      ^ | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  vmacf $v29, $v12, $v01.e7                          ## L:277  |     36 | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:277  |      ^ | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  vmacf $v17, $v13, $v02.e1                          ## L:278  |     37 | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  luv $v05, 0, 64, $s1                               ## L:278  |      ^ | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  vmulf $v29, $v06, $v01.e0                          ## L:280  |     38 | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:280  |      ^ | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  vmacf $v29, $v07, $v01.e1                          ## L:281  |     39 | asm_op("vmacf", VTEMP, x4, taps.y);
  vmacf $v29, $v08, $v01.e2                          ## L:282  |     40 | asm_op("vmacf", VTEMP, x5, taps.z);
  vmacf $v29, $v09, $v01.e3                          ## L:283  |     41 | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  suv $v17, 0, -64, $s1                              ## L:283  |      ^ | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  vmacf $v29, $v10, $v01.e4                          ## L:284  |     42 | asm_op("vmacf", VTEMP, x7, taps.X);
  vmacf $v29, $v11, $v01.e5                          ## L:285  |     43 | asm_op("vmacf", VTEMP, x8, taps.Y);
  vmacf $v29, $v12, $v01.e6                          ## L:286  |     44 | asm_op("vmacf", VTEMP, x9, taps.Z);
  vmacf $v29, $v13, $v01.e7                          ## L:287  |     45 | asm_op("vmacf", VTEMP, x10, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurDown_0003                      ## L:289  |      ^ | asm_op("vmacf", outD, x11, masks.y);
  vmacf $v18, $v14, $v02.e1                          ## L:289  |    *47 | asm_op("vmacf", outD, x11, masks.y);
  LABEL_BlurDown_0004:
  jr $ra                                             ## L:292  |     48 | }
  suv $v18, 0, -32, $s1                              ## L:291  |  ***52 | store_vec_u8(outD, at, -32);
WriteBlackRows:
  or $s2, $zero, $t2                                 ## L:311  |      ^ | u32<$s2> shape = haloStride;
  LABEL_WriteBlackRows_0005:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |      2 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_WriteBlackRows_0005          ## L:30   |    **5 | asm("## fence");
  nop                                                ## L:30   |     *7 | asm("## fence");
  LABEL_WriteBlackRows_0007:
  addiu $s2, $s2, 65520                              ## L:314  |      8 | shape -= 16;
  addu $v0, $t0, $s2                                 ## L:315  |      9 | temp = blocks + shape;
  bne $s2, $zero, LABEL_WriteBlackRows_0007          ## L:316  |     10 | store(VZERO, temp);
  sqv $v00, 0, 0, $v0                                ## L:316  |    *12 | store(VZERO, temp);
  LABEL_WriteBlackRows_0008:
  addiu $s2, $t2, 65535                              ## L:318  |     13 | shape = haloStride - 1;
  LABEL_WriteBlackRows_000B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_WriteBlackRows_000B          ## L:44   |     14 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *16 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_WriteBlackRows_000C:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:59   |     17 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |     18 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |   **21 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $s1, 65535                              ## L:321  |     22 | rows -= 1;
  bne $s1, $zero, LABEL_WriteBlackRows_000B          ## L:322  |     23 | haloRow += haloStride;
  addu $t1, $t1, $t2                                 ## L:322  |    *25 | haloRow += haloStride;
  LABEL_WriteBlackRows_000A:
  jr $ra                                             ## L:323  |     26 | } while(rows != 0)
  nop                                                ## L:323  |    *28 | } while(rows != 0)
GlowHalo:
  lw $t9, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $t0, $zero, %lo(WORK)                          ## L:360  |      2 | u32<$t0> blocks = WORK;
  or $t1, $zero, $a1                                 ## L:361  |      3 | u32<$t1> haloRow = halo;
  srl $t2, $a3, 16                                   ## L:362  |      4 | u32<$t2> haloStride = size >> 16;
  sll $t3, $t2, 2                                    ## L:363  |      5 | u32<$t3> rowBytes = haloStride << 2;
  srl $t4, $a2, 16                                   ## L:364  |      6 | u32<$t4> stride = strideThreshold >> 16;
  andi $t5, $a3, 65535                               ## L:365  |      7 | s32<$t5> rowsLeft = size & 0xFFFF;
  or $t6, $zero, $zero                               ## L:366  |      8 | u32<$t6> column = 0;
  addiu $t8, $t5, 7                                  ## L:368  |      9 | u32<$t8> haloRows = rowsLeft + 7;
  addiu $k0, $t0, 1280                               ## L:369  |     10 | u32<$k0> here = blocks + 1280;
  or $k1, $zero, $t0                                 ## L:370  |     11 | u32<$k1> there = blocks;
  addiu $fp, $t0, 2560                               ## L:373  |     12 | u32<$fp> swapAt = blocks + 2560;
  vxor $v27, $v00, $v00.e0                           ## L:374  |      ^ | vec16<$v27> totalHigh = 0;
  vxor $v28, $v00, $v00.e0                           ## L:375  |     13 | vec16<$v28> totalLow = 0;
  srl $t8, $t8, 2                                    ## L:376  |      ^ | haloRows >>= 2;
  addiu $sp, $t8, 65535                              ## L:377  |     14 | blockRowsLeft = haloRows - 1;
  addiu $t2, $t2, 35                                 ## L:378  |     15 | haloStride += 35;
  andi $t2, $t2, 65504                               ## L:379  |     16 | haloStride &= 0xFFE0;
  addiu $t0, $t0, 2576                               ## L:380  |     17 | blocks += 2576;
  vmudn $v29, $v00, $v00                             ## L:80   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     18 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:384  |      ^ | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 4                                ## L:383  |    *20 | u32<$s1> rows = 4;
  slti $at, $t5, 2                                   ## L:330  |     21 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_000D                ## L:330  |     22 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:329  |    *24 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:330  |     25 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_000D:
  slti $at, $t5, 3                                   ## L:331  |     26 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_000E                ## L:331  |     27 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:331  |    *29 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:331  |     30 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_000E:
  blez $t5, LABEL_GlowHalo_0019                      ## L:337  |     31 | if(rowsLeft > 0) {
  nop                                                ## L:337  |    *33 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:338  |     34 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:339  |     35 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_0010                ## L:339  |     36 | if(fetched > 640) fetched = 640;
  nop                                                ## L:339  |    *38 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:339  |     39 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_0010:
  addu $s7, $a0, $t6                                 ## L:340  |     40 | u32 address = source + column;
  addiu $s6, $t7, 65535                              ## L:341  |     41 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0011:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0011                ## L:44   |     42 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *44 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0012:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |     45 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     46 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **49 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s7, $s7, $s0                                 ## L:343  |     50 | address += secondRow;
  addiu $s5, $k1, 640                                ## L:344  |     51 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:345  |     52 | column += fetched;
  LABEL_GlowHalo_0013:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0013                ## L:44   |     53 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *55 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0014:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:51   |     56 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     57 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **60 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_0019                  ## L:347  |     61 | if(column == rowBytes) {
  nop                                                ## L:347  |    *63 | if(column == rowBytes) {
  addiu $t5, $t5, 65532                              ## L:349  |     64 | rowsLeft -= 4;
  sll $s7, $t4, 2                                    ## L:350  |     65 | address = stride << 2;
  addu $a0, $a0, $s7                                 ## L:351  |     66 | source += address;
  slti $at, $t5, 3                                   ## L:352  |     67 | if(rowsLeft < 3) aim_second_row();
  beq $at, $zero, LABEL_GlowHalo_0019                ## L:352  |     68 | if(rowsLeft < 3) aim_second_row();
  or $t6, $zero, $zero                               ## L:348  |    *70 | column = 0;
  slti $at, $t5, 2                                   ## L:330  |     71 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0017                ## L:330  |     72 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:329  |    *74 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:330  |     75 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_0017:
  slti $at, $t5, 3                                   ## L:331  |     76 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0019                ## L:331  |     77 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:331  |    *79 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:331  |     80 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_0019:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |     81 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0019                ## L:30   |   **84 | asm("## fence");
  nop                                                ## L:30   |    *86 | asm("## fence");
  LABEL_GlowHalo_001B:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:391  |     87 | vec16 ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:391  |     88 | vec16 ceiling = load(CEILING_LANES);
  mtc2 $a2, $v25.e0                                  ## L:393  |     89 | threshold.x = strideThreshold;
  vor $v25, $v00, $v25.e0                            ## L:394  |  ***93 | threshold = VZERO | threshold.x;
  vxor $v11, $v00, $v00.e0                           ## L:396  |     94 | vec16 sumA = 0;
  vxor $v10, $v00, $v00.e0                           ## L:397  |     95 | vec16 sumB = 0;
  vxor $v09, $v00, $v00.e0                           ## L:398  |     96 | vec16 bright = 0;
  or $s4, $zero, $t0                                 ## L:399  |      ^ | u32<$s4> to = blocks;
  or $s5, $zero, $t3                                 ## L:400  |     97 | u32<$s5> bytesLeft = rowBytes;
  Segment:
  or $s6, $zero, $k1                                 ## L:404  |     98 | u32<$s6> from = there;
  addu $s7, $k1, $t7                                 ## L:405  |     99 | u32<$s7> end = there + fetched;
  or $k1, $zero, $k0                                 ## L:406  |    100 | there = here;
  subu $s5, $s5, $t7                                 ## L:408  |    101 | bytesLeft -= fetched;
  andi $v0, $t7, 16                                  ## L:409  |    102 | temp = fetched & 16;
  beq $v0, $zero, LABEL_GlowHalo_001D                ## L:410  |    103 | if(temp != 0) {
  or $k0, $zero, $s6                                 ## L:407  |   *105 | here = from;
  sqv $v00, 0, 0, $s7                                ## L:412  |    106 | store(VZERO, end, 0);
  sqv $v00, 0, 640, $s7                              ## L:413  |    107 | store(VZERO, end, 640);
  addiu $s7, $s7, 16                                 ## L:414  |    108 | end += 16;
  LABEL_GlowHalo_001D:
  blez $t5, LABEL_GlowHalo_001E                      ## L:337  |    109 | if(rowsLeft > 0) {
  nop                                                ## L:337  |   *111 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:338  |    112 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:339  |    113 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_001F                ## L:339  |    114 | if(fetched > 640) fetched = 640;
  nop                                                ## L:339  |   *116 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:339  |    117 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_001F:
  addu $s3, $a0, $t6                                 ## L:340  |    118 | u32 address = source + column;
  addiu $s2, $t7, 65535                              ## L:341  |    119 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0020:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0020                ## L:44   |    120 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *122 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0021:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |    123 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    124 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **127 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s3, $s3, $s0                                 ## L:343  |    128 | address += secondRow;
  addiu $s1, $k1, 640                                ## L:344  |    129 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:345  |    130 | column += fetched;
  LABEL_GlowHalo_0022:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0022                ## L:44   |    131 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *133 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0023:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |    134 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    135 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **138 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_001E                  ## L:347  |    139 | if(column == rowBytes) {
  nop                                                ## L:347  |   *141 | if(column == rowBytes) {
  addiu $t5, $t5, 65532                              ## L:349  |    142 | rowsLeft -= 4;
  sll $s3, $t4, 2                                    ## L:350  |    143 | address = stride << 2;
  addu $a0, $a0, $s3                                 ## L:351  |    144 | source += address;
  slti $at, $t5, 3                                   ## L:352  |    145 | if(rowsLeft < 3) aim_second_row();
  beq $at, $zero, LABEL_GlowHalo_001E                ## L:352  |    146 | if(rowsLeft < 3) aim_second_row();
  or $t6, $zero, $zero                               ## L:348  |   *148 | column = 0;
  slti $at, $t5, 2                                   ## L:330  |    149 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0026                ## L:330  |    150 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:329  |   *152 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:330  |    153 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_0026:
  slti $at, $t5, 3                                   ## L:331  |    154 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_001E                ## L:331  |    155 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:331  |   *157 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:331  |    158 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_001E:
  addiu $v1, $s6, 640                                ## L:417  |    159 | u32<$v1> below = from + 640;
  luv $v24, 0, 0, $s6                                ## L:418  |    160 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:418  |    161 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v22, 0, 0, $v1                                ## L:419  |    162 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:419  |    163 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v20, 0, 16, $s6                               ## L:420  |    164 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:420  |    165 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v18, 0, 16, $v1                               ## L:421  |    166 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:421  |    167 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  .align 3 # inline-ASM                              ## L:424  |      0 | asm(".align 3");
  LABEL_GlowHalo_0028:
  vlt $v24, $v24, $v26                               ## L:426  |      ^ | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  sdv $v11, 8, 0, $fp                                ## L:426  |  **170 | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  vlt $v23, $v23, $v26                               ## L:427  |      ^ | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:427  |    171 | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  vlt $v22, $v22, $v26                               ## L:428  |      ^ | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  suv $v09, 0, 0, $s4                                ## L:428  |    172 | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  vlt $v21, $v21, $v26                               ## L:429  |      ^ | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  ldv $v11, 8, 8, $fp                                ## L:429  |    173 | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  vlt $v20, $v20, $v26                               ## L:430  |      ^ | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:430  |    174 | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  vlt $v19, $v19, $v26                               ## L:431  |      ^ | b1 = min(b1, ceiling);                     from += 32;
  addiu $s6, $s6, 32                                 ## L:431  |    175 | b1 = min(b1, ceiling);                     from += 32;
  vlt $v18, $v18, $v26                               ## L:432  |      ^ | b2 = min(b2, ceiling);                     below += 32;
  addiu $v1, $v1, 32                                 ## L:432  |    176 | b2 = min(b2, ceiling);                     below += 32;
  vlt $v17, $v17, $v26                               ## L:433  |      ^ | b3 = min(b3, ceiling);                     to += 8;
  addiu $s4, $s4, 8                                  ## L:433  |    177 | b3 = min(b3, ceiling);                     to += 8;
  vadd $v16, $v24, $v23                              ## L:434  |      ^ | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  luv $v24, 0, 0, $s6                                ## L:434  |    178 | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  vadd $v14, $v22, $v21                              ## L:435  |      ^ | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:435  |    179 | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  vadd $v15, $v20, $v19                              ## L:436  |      ^ | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  luv $v22, 0, 0, $v1                                ## L:436  |    180 | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  vadd $v13, $v18, $v17                              ## L:437  |      ^ | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:437  |    181 | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  vmulu $v29, $v11, $v31.e1                          ## L:438  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  luv $v20, 0, 16, $s6                               ## L:438  |    182 | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  vmacu $v12, $v10, $v31.e1                          ## L:439  |      ^ | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:439  |    183 | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  vmacu $v09, $v25, $v31.e0                          ## L:440  |      ^ | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  luv $v18, 0, 16, $v1                               ## L:440  |    184 | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  vadd $v11, $v16, $v14                              ## L:441  |      ^ | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:441  |    185 | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  vadd $v10, $v15, $v13                              ## L:442  |      ^ | asm_op("vadd", sumB, topB, lowB);
  vaddc $v28, $v28, $v12                             ## L:443  |    186 | asm_op("vaddc", totalLow, totalLow, mean);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s6, $s7, LABEL_GlowHalo_0028                  ## L:445  |      ^ | asm_op("vadd", totalHigh, totalHigh, VZERO);
  vadd $v27, $v27, $v00                              ## L:445  |   *188 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  LABEL_GlowHalo_0029:
  beq $s5, $zero, LABEL_GlowHalo_002A                ## L:448  |    189 | if(bytesLeft != 0) {
  nop                                                ## L:448  |   *191 | if(bytesLeft != 0) {
  LABEL_GlowHalo_002B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    192 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_002B                ## L:30   |  **195 | asm("## fence");
  nop                                                ## L:30   |   *197 | asm("## fence");
  LABEL_GlowHalo_002C:
  j Segment                                          ## L:450  |    198 | goto Segment;
  nop                                                ## L:450  |   *200 | goto Segment;
  LABEL_GlowHalo_002A:
  sdv $v11, 8, 0, $fp                                ## L:454  |    201 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:454  |    202 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  suv $v09, 0, 0, $s4                                ## L:455  |    203 | store_vec_u8(bright, to, 0);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ldv $v11, 8, 8, $fp                                ## L:457  |    204 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:457  | ***208 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  vmulu $v29, $v11, $v31.e1                          ## L:458  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);
  vmacu $v12, $v10, $v31.e1                          ## L:459  | ***212 | asm_op("vmacu", mean, sumB, VSHIFT8.y);
  vmacu $v09, $v25, $v31.e0                          ## L:460  |    213 | asm_op("vmacu", bright, threshold, VSHIFT8.x);
  suv $v00, 0, 16, $s4                               ## L:461  |      ^ | store_vec_u8(VZERO, to, 16);
  suv $v00, 0, 24, $s4                               ## L:462  |    214 | store_vec_u8(VZERO, to, 24);
  suv $v00, 0, 32, $s4                               ## L:463  |   *216 | store_vec_u8(VZERO, to, 32);
  vaddc $v28, $v28, $v12                             ## L:464  |      ^ | asm_op("vaddc", totalLow, totalLow, mean);
  vadd $v27, $v27, $v00                              ## L:465  |    217 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  suv $v09, 0, 8, $s4                                ## L:466  |      ^ | store_vec_u8(bright, to, 8);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s2, $t0, $t2                                 ## L:470  |    218 | u32<$s2> end = blocks + haloStride;
  addiu $s6, $k0, 16                                 ## L:471  |    219 | u32<$s6> blurred = here + 16;
  or $s4, $zero, $s6                                 ## L:472  |    220 | to = blurred;
  jal BlurAcross                                     ## L:473  |    221 | BlurAcross(at, end, to); ## Args: $s1, $s2, $s4
  or $s1, $zero, $t0                                 ## L:469  |   *223 | u32<$s1> at = blocks;
  addiu $s2, $t2, 65535                              ## L:474  |    224 | end = haloStride - 1;
  LABEL_GlowHalo_002D:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    225 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_002D                ## L:30   |  **228 | asm("## fence");
  nop                                                ## L:30   |   *230 | asm("## fence");
  LABEL_GlowHalo_002E:
  mtc0 $s6, COP0_DMA_SPADDR                          ## L:59   |    231 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    232 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |  **235 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $sp, $sp, 65535                              ## L:479  |    236 | blockRowsLeft -= 1;
  bne $sp, $zero, LABEL_GlowHalo_001B                ## L:479  |    237 | blockRowsLeft -= 1;
  addu $t1, $t1, $t2                                 ## L:478  |   *239 | haloRow += haloStride;
  LABEL_GlowHalo_001C:
  sqv $v27, 0, 0, $k1                                ## L:482  |    240 | store(totalHigh, there, 0);
  sqv $v28, 0, 16, $k1                               ## L:483  |    241 | store(totalLow, there, 16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $zero, 31                               ## L:486  |    242 | u32<$s1> rows = 31;
  LABEL_GlowHalo_002F:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_002F                ## L:44   |    243 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *245 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0030:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    246 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:60   |    247 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_WRITE                           ## L:61   |  **250 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:489  |    251 | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 5                                ## L:488  |   *253 | rows = 5;
  ori $k0, $zero, %lo(WORK)                          ## L:493  |    254 | here = WORK;
  addiu $k0, $k0, 32                                 ## L:494  |    255 | here += 32;
  addiu $t4, $t2, 65504                              ## L:495  |    256 | stride = haloStride - 32;
  sll $t4, $t4, 20                                   ## L:496  |    257 | stride <<= 20;
  LABEL_GlowHalo_0031:
  or $s4, $zero, $t8                                 ## L:498  |    258 | u32<$s4> rows = haloRows;
  sltiu $at, $s4, 65                                 ## L:499  |    259 | if(rows > 64) rows = 64;
  bne $at, $zero, LABEL_GlowHalo_0033                ## L:499  |    260 | if(rows > 64) rows = 64;
  nop                                                ## L:499  |   *262 | if(rows > 64) rows = 64;
  addiu $s4, $zero, 64                               ## L:499  |    263 | if(rows > 64) rows = 64;
  LABEL_GlowHalo_0033:
  subu $t8, $t8, $s4                                 ## L:500  |    264 | haloRows -= rows;
  sll $s5, $s4, 12                                   ## L:501  |    265 | u32<$s5> shape = rows << 12;
  addu $s5, $s5, $t4                                 ## L:502  |    266 | shape += stride;
  addiu $s5, $s5, 61471                              ## L:503  |    267 | shape -= 0xFE1;
  sra $s6, $a3, 16                                   ## L:504  |    268 | s32<$s6> bytesLeft = size >> 16;
  addiu $s6, $s6, 4                                  ## L:505  |    269 | bytesLeft += 4;
  or $t1, $zero, $a1                                 ## L:506  |    270 | haloRow = halo;
  LABEL_GlowHalo_0034:
  ori $at, $zero, 0x8000                             ## L:508  |    271 | u32<$s7> first = shape + 0x8000;
  addu $s7, $s5, $at                                 ## L:508  |    272 | u32<$s7> first = shape + 0x8000;
  LABEL_GlowHalo_0036:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0036                ## L:44   |    273 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *275 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0037:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |    276 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |    277 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:53   |  **280 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowHalo_0038:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    281 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0038                ## L:30   |  **284 | asm("## fence");
  nop                                                ## L:30   |   *286 | asm("## fence");
  LABEL_GlowHalo_0039:
  or $s7, $zero, $k0                                 ## L:511  |    287 | first = here;
  LABEL_GlowHalo_003A:
  sll $s2, $s4, 5                                    ## L:514  |    288 | u32<$s2> end = rows << 5;
  addu $s2, $s2, $s7                                 ## L:515  |    289 | end += first;
  jal BlurDown                                       ## L:516  |    290 | BlurDown(at, end); ## Args: $s1, $s2
  or $s1, $zero, $s7                                 ## L:513  |   *292 | u32<$s1> at = first;
  addiu $s7, $s7, 8                                  ## L:517  |    293 | first += 8;
  addiu $s6, $s6, 65528                              ## L:518  |    294 | bytesLeft -= 8;
  bgtz $s6, LABEL_GlowHalo_003C                      ## L:520  |    295 | if(bytesLeft <= 0) temp = 32;
  subu $v0, $s7, $k0                                 ## L:519  |   *297 | temp = first - here;
  addiu $v0, $zero, 32                               ## L:520  |    298 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003C:
  addiu $at, $zero, 32                               ## L:520  |    299 | if(bytesLeft <= 0) temp = 32;
  bne $v0, $at, LABEL_GlowHalo_003A                  ## L:520  |    300 | if(bytesLeft <= 0) temp = 32;
  nop                                                ## L:520  |   *302 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003B:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:59   |    303 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    304 | set_dma_addr_rdram(address);
  mtc0 $s5, COP0_DMA_WRITE                           ## L:61   |  **307 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $s6, LABEL_GlowHalo_0034                      ## L:523  |    308 | haloRow += 32;
  addiu $t1, $t1, 32                                 ## L:523  |   *310 | haloRow += 32;
  LABEL_GlowHalo_0035:
  sll $v0, $t2, 6                                    ## L:525  |    311 | temp = haloStride * 64;
  bne $t8, $zero, LABEL_GlowHalo_0031                ## L:526  |    312 | halo += temp;
  addu $a1, $a1, $v0                                 ## L:526  |   *314 | halo += temp;
  LABEL_GlowHalo_003D:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    315 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_003D                ## L:30   |  **318 | asm("## fence");
  nop                                                ## L:30   |   *320 | asm("## fence");
  LABEL_GlowHalo_003E:
  j RSPQ_Loop                                        ## L:31   |    321 | }
  nop                                                ## L:31   |   *323 | }
GlowCompose:
  lw $v1, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $k0, $zero, %lo(WORK)                          ## L:633  |      2 | u32<$k0> here = WORK;
  srl $t6, $a3, 16                                   ## L:641  |      3 | u32<$t6> haloStride = size >> 16;
  addiu $t8, $k0, 2608                               ## L:643  |      4 | u32<$t8> line = here + 2608;
  addiu $t9, $t8, 352                                ## L:644  |      5 | u32<$t9> below = line + 352;
  or $sp, $zero, $zero                               ## L:645  |      6 | u32<$sp> sourceAt = 0;
  ori $at, $zero, %lo(MASKS)                         ## L:647  |      7 | vec16<$v24> masks = load(MASKS);
  lqv $v24, 0, 0, $at                                ## L:647  |      8 | vec16<$v24> masks = load(MASKS);
  ori $at, $zero, %lo(RAMP)                          ## L:650  |      9 | vec16<$v27> far = load(RAMP);
  lqv $v27, 0, 0, $at                                ## L:650  |     10 | vec16<$v27> far = load(RAMP);
  addiu $t6, $t6, 35                                 ## L:652  |     11 | haloStride += 35;
  andi $t6, $t6, 65504                               ## L:653  |     12 | haloStride &= 0xFFE0;
  addiu $k0, $k0, 16                                 ## L:654  |     13 | here += 16;
  sll $v0, $a1, 7                                    ## L:655  |     14 | temp = target << 7;
  bgez $v0, LABEL_GlowCompose_003F                   ## L:656  |     15 | if(temp < 0) {
  lw $s0, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  addiu $k0, $k0, 48                                 ## L:657  |     18 | here += 48;
  addiu $sp, $zero, 400                              ## L:658  |     19 | sourceAt = 400;
  LABEL_GlowCompose_003F:
  addiu $k1, $k0, 1296                               ## L:660  |     20 | there = here + 1296;
  sra $v0, $v1, 16                                   ## L:662  |     21 | temp = gains >> 16;
  mtc2 $v0, $v25.e0                                  ## L:666  |     22 | exposure.x = temp;
  sll $v0, $v0, 1                                    ## L:667  |     23 | temp <<= 1;
  mtc2 $v0, $v25.e1                                  ## L:668  |    *25 | exposure.y = temp;
  sra $v0, $s0, 24                                   ## L:669  |     26 | temp = halo >> 24;
  mtc2 $v0, $v25.e2                                  ## L:670  |    *28 | exposure.z = temp;
  sll $v0, $v0, 1                                    ## L:671  |     29 | temp <<= 1;
  mtc2 $v0, $v25.e3                                  ## L:672  |    *31 | exposure.w = temp;
  mtc2 $v1, $v26.e0                                  ## L:673  |     32 | near.x = gains;
  vmudl $v27, $v27, $v26.e0                          ## L:674  |  ***36 | asm_op("vmudl", far, far, near.x);
  vmudl $v26, $v26, $v31.e1                          ## L:675  |     37 | asm_op("vmudl", near, near, VSHIFT8.y);
  vor $v26, $v00, $v26.e0                            ## L:676  |  ***41 | near = VZERO | near.x;
  vsubc $v26, $v26, $v27                             ## L:677  |  ***45 | asm_op("vsubc", near, near, far);
  vmudn $v29, $v00, $v00                             ## L:80   |     46 | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     47 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ComposeStrip:
  beq $sp, $zero, LABEL_GlowCompose_0040             ## L:683  |      ^ | if(sourceAt != 0) width = 192;
  addiu $s1, $zero, 320                              ## L:682  |    *49 | u32<$s1> width = 320;
  addiu $s1, $zero, 192                              ## L:683  |     50 | if(sourceAt != 0) width = 192;
  LABEL_GlowCompose_0040:
  sra $v0, $a3, 16                                   ## L:684  |     51 | temp = size >> 16;
  sltu $at, $v0, $s1                                 ## L:685  |     52 | if(width > temp) width = temp;
  beq $at, $zero, LABEL_GlowCompose_0041             ## L:685  |     53 | if(width > temp) width = temp;
  nop                                                ## L:685  |    *55 | if(width > temp) width = temp;
  or $s1, $zero, $v0                                 ## L:685  |     56 | if(width > temp) width = temp;
  LABEL_GlowCompose_0041:
  sll $v0, $s1, 16                                   ## L:686  |     57 | temp = width << 16;
  subu $a3, $a3, $v0                                 ## L:687  |     58 | size -= temp;
  sll $t4, $s1, 1                                    ## L:688  |     59 | targetShape = width << 1;
  sll $t3, $s1, 2                                    ## L:689  |     60 | sourceShape = width << 2;
  or $t5, $zero, $s0                                 ## L:690  |     61 | haloRow = halo;
  addu $s0, $s0, $s1                                 ## L:691  |     62 | halo += width;
  andi $t0, $a3, 65535                               ## L:693  |     63 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:694  |     64 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:695  |     65 | written = target;
  addu $a1, $a1, $t4                                 ## L:696  |     66 | target += targetShape;
  addu $a0, $a0, $t3                                 ## L:697  |     67 | source += sourceShape;
  addiu $t7, $t4, 63                                 ## L:698  |     68 | span = targetShape + 63;
  andi $t7, $t7, 65472                               ## L:699  |     69 | span &= 0xFFC0;
  addiu $t4, $t4, 65535                              ## L:700  |     70 | targetShape -= 1;
  addiu $t3, $t3, 65535                              ## L:701  |     71 | sourceShape -= 1;
  addu $s1, $k0, $sp                                 ## L:703  |     72 | u32<$s1> buffer = here + sourceAt;
  LABEL_GlowCompose_0042:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0042             ## L:44   |     73 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *75 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0043:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |     76 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |     77 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:53   |   **80 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  beq $sp, $zero, LABEL_GlowCompose_0044             ## L:706  |     81 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:706  |    *83 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_GlowCompose_0045:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0045             ## L:44   |     84 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *86 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0046:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |     87 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:52   |     88 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |   **91 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0044:
  sll $v0, $v1, 16                                   ## L:621  |     92 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0047             ## L:622  |     93 | if(temp != 0) {
  nop                                                ## L:622  |    *95 | if(temp != 0) {
  srl $s1, $t4, 1                                    ## L:623  |     96 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:624  |     97 | shape += 4;
  LABEL_GlowCompose_0048:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0048             ## L:44   |     98 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *100 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0049:
  mtc0 $t8, COP0_DMA_SPADDR                          ## L:51   |    101 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    102 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **105 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:626  |    106 | haloRow += haloStride;
  LABEL_GlowCompose_0047:
  sll $v0, $v1, 16                                   ## L:621  |    107 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_004A             ## L:622  |    108 | if(temp != 0) {
  nop                                                ## L:622  |   *110 | if(temp != 0) {
  srl $s1, $t4, 1                                    ## L:623  |    111 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:624  |    112 | shape += 4;
  LABEL_GlowCompose_004B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_004B             ## L:44   |    113 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *115 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_004C:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    116 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    117 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **120 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:626  |    121 | haloRow += haloStride;
  LABEL_GlowCompose_004A:
  ori $fp, $zero, %lo(STEPS)                         ## L:709  |    122 | stepAt = STEPS;
  LABEL_GlowCompose_004D:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    123 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_004D             ## L:30   |  **126 | asm("## fence");
  nop                                                ## L:30   |   *128 | asm("## fence");
  LABEL_GlowCompose_004E:
  j FetchNextRow                                     ## L:711  |    129 | goto FetchNextRow;
  nop                                                ## L:711  |   *131 | goto FetchNextRow;
  NextHaloRow:
  or $v0, $zero, $t8                                 ## L:715  |    132 | temp = line;
  or $t8, $zero, $t9                                 ## L:716  |    133 | line = below;
  or $t9, $zero, $v0                                 ## L:717  |    134 | below = temp;
  sll $v0, $v1, 16                                   ## L:621  |    135 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0052             ## L:622  |    136 | if(temp != 0) {
  ori $fp, $zero, %lo(STEPS)                         ## L:718  |   *138 | stepAt = STEPS;
  srl $s1, $t4, 1                                    ## L:623  |    139 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:624  |    140 | shape += 4;
  LABEL_GlowCompose_0050:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0050             ## L:44   |    141 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *143 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0051:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    144 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    145 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **148 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:626  |    149 | haloRow += haloStride;
  LABEL_GlowCompose_0052:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |   *151 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0052             ## L:30   |  **154 | asm("## fence");
  nop                                                ## L:30   |   *156 | asm("## fence");
  LABEL_GlowCompose_0053:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:723  |    157 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:724  |    158 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  andi $v0, $a2, 65535                               ## L:726  |    159 | temp = strides & 0xFFFF;
  addu $t2, $t2, $v0                                 ## L:727  |    160 | written += temp;
  mtc0 $t4, COP0_DMA_WRITE                           ## L:728  |    161 | set_dma_write(targetShape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  FetchNextRow:
  addiu $t0, $t0, 65535                              ## L:732  |    162 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_GlowCompose_0054             ## L:734  |    163 | if(rowsLeft != 0) {
  llv $v28, 0, 0, $fp                                ## L:733  |   *165 | asm_op("llv", step, 0, 0, stepAt);
  LABEL_GlowCompose_0055:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:737  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0055             ## L:738  |    166 | buffer = there + sourceAt;
  addu $s1, $k1, $sp                                 ## L:738  |   *168 | buffer = there + sourceAt;
  LABEL_GlowCompose_0056:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:740  |    169 | set_dma_addr_rsp(buffer);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  srl $s1, $a2, 16                                   ## L:742  |    170 | buffer = strides >> 16;
  addu $t1, $t1, $s1                                 ## L:743  |    171 | nextSource += buffer;
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:744  |    172 | set_dma_addr_rdram(nextSource);
  mtc0 $t3, COP0_DMA_READ                            ## L:745  |    173 | set_dma_read(sourceShape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0054:
  addu $s1, $k0, $sp                                 ## L:548  |    174 | u32<$s1> red = here + sourceAt;
  addiu $s3, $s1, 2                                  ## L:549  |    175 | u32<$s3> blue = red + 2;
  addiu $s2, $s1, 1                                  ## L:550  |    176 | u32<$s2> green = red + 1;
  or $s4, $zero, $s1                                 ## L:551  |    177 | u32<$s4> to = red;
  or $s5, $zero, $t8                                 ## L:552  |    178 | u32<$s5> leftAt = line;
  addiu $s6, $t8, 4                                  ## L:553  |    179 | u32<$s6> rightAt = line + 4;
  or $s7, $zero, $t9                                 ## L:554  |    180 | u32<$s7> lowerAt = below;
  vxor $v23, $v00, $v00.e0                           ## L:115  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v22, $v00, $v00.e0                           ## L:115  |    181 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v21, $v00, $v00.e0                           ## L:115  |    182 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lbv $v21, 0, 0, $s3                                ## L:93   |    183 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:93   |    184 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:94   |    185 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:94   |    186 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 8, 16, $s3                               ## L:99   |    187 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:99   |    188 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:100  |    189 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:100  |    190 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  luv $v20, 0, 0, $s5                                ## L:557  |    191 | left = load_vec_u8(leftAt, 0);
  luv $v19, 0, 0, $s6                                ## L:558  |    192 | right = load_vec_u8(rightAt, 0);
  lbv $v23, 0, 0, $s1                                ## L:93   |    193 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:93   |    194 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:94   |    195 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:94   |    196 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 8, 16, $s1                               ## L:99   |    197 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:99   |    198 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:100  |    199 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:100  |    200 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 0, 0, $s2                                ## L:93   |    201 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:93   |    202 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:94   |    203 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:94   |    204 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 8, 16, $s2                               ## L:99   |    205 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:99   |    206 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:100  |    207 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:100  |    208 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  addu $v0, $s4, $t7                                 ## L:561  |    209 | temp = to + span;
  .align 3 # inline-ASM                              ## L:564  |      0 | asm(".align 3");
  LABEL_GlowCompose_0057:
  vmudn $v29, $v21, $v25.e1                          ## L:566  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  suv $v14, 0, -8, $s5                               ## L:566  |   *211 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  vmacf $v29, $v26, $v20.h2                          ## L:567  |      ^ | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:568  |    212 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       second_left(b, blue);
  lbv $v21, 0, 32, $s3                               ## L:105  |      ^ | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 2, 36, $s3                               ## L:105  |    213 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 4, 40, $s3                               ## L:106  |    214 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v21, 6, 44, $s3                               ## L:106  |    215 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v23, $v25.e0                          ## L:569  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  sqv $v13, 0, -16, $s4                              ## L:569  |  **218 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  vmadm $v29, $v26, $v20.h0                          ## L:570  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      second_right(b, blue);
  lbv $v21, 8, 48, $s3                               ## L:111  |    219 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 10, 52, $s3                              ## L:111  |    220 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 12, 56, $s3                              ## L:112  |    221 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v21, 14, 60, $s3                              ## L:112  |    222 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v17, $v27, $v19.h0                          ## L:571  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       second_left(r, red);
  lbv $v23, 0, 32, $s1                               ## L:105  |    223 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 2, 36, $s1                               ## L:105  |    224 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 4, 40, $s1                               ## L:106  |    225 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v23, 6, 44, $s1                               ## L:106  |    226 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v22, $v25.e0                          ## L:572  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            second_right(r, red);
  lbv $v23, 8, 48, $s1                               ## L:111  |    227 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 10, 52, $s1                              ## L:111  |    228 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 12, 56, $s1                              ## L:112  |    229 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v23, 14, 60, $s1                              ## L:112  |    230 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v29, $v26, $v20.h1                          ## L:573  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      second_left(g, green);
  lbv $v22, 0, 32, $s2                               ## L:105  |    231 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 2, 36, $s2                               ## L:105  |    232 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 4, 40, $s2                               ## L:106  |    233 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v22, 6, 44, $s2                               ## L:106  |    234 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadm $v16, $v27, $v19.h1                          ## L:574  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       second_right(g, green);
  lbv $v22, 8, 48, $s2                               ## L:111  |    235 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 10, 52, $s2                              ## L:111  |    236 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 12, 56, $s2                              ## L:112  |    237 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v22, 14, 60, $s2                              ## L:112  |    238 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vlt $v15, $v15, $v25.e3                            ## L:575  |      ^ | asm_op("vlt", sumB, sumB, exposure.w);            lower = load_vec_u8(lowerAt, 0);
  luv $v18, 0, 0, $s7                                ## L:575  |    239 | asm_op("vlt", sumB, sumB, exposure.w);            lower = load_vec_u8(lowerAt, 0);
  vlt $v17, $v17, $v25.e2                            ## L:576  |      ^ | asm_op("vlt", sumR, sumR, exposure.z);            right = load_vec_u8(rightAt, 8);
  luv $v19, 0, 8, $s6                                ## L:576  |    240 | asm_op("vlt", sumR, sumR, exposure.z);            right = load_vec_u8(rightAt, 8);
  vmudm $v29, $v20, $v28.e0                          ## L:577  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  luv $v20, 0, 8, $s5                                ## L:577  |    241 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  vlt $v16, $v16, $v25.e2                            ## L:578  |      ^ | asm_op("vlt", sumG, sumG, exposure.z);            red += 64;
  addiu $s1, $s1, 64                                 ## L:578  |   *243 | asm_op("vlt", sumG, sumG, exposure.z);            red += 64;
  vmadm $v14, $v18, $v28.e1                          ## L:579  |      ^ | asm_op("vmadm", moved, lower, step.y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:579  |    244 | asm_op("vmadm", moved, lower, step.y);            green += 64;
  vor $v29, $v15, $v30.e7                            ## L:580  |      ^ | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  addiu $s3, $s3, 64                                 ## L:580  |    245 | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  vmadn $v29, $v17, $v31.e4                          ## L:581  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  addiu $s4, $s4, 32                                 ## L:581  |    246 | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  vmadn $v13, $v16, $v30.e1                          ## L:582  |      ^ | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmudn $v29, $v21, $v25.e1                          ## L:584  |    247 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  suv $v14, 0, 0, $s5                                ## L:584  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  vmacf $v29, $v26, $v20.h2                          ## L:585  |    248 | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:586  |    249 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       first_left(b, blue);
  lbv $v21, 0, 0, $s3                                ## L:93   |      ^ | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:93   |    250 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:94   |    251 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:94   |    252 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v23, $v25.e0                          ## L:587  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  sqv $v13, 0, -32, $s4                              ## L:587  |  **255 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  vmadm $v29, $v26, $v20.h0                          ## L:588  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      first_right(b, blue);
  lbv $v21, 8, 16, $s3                               ## L:99   |    256 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:99   |    257 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:100  |    258 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:100  |    259 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v17, $v27, $v19.h0                          ## L:589  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       first_left(r, red);
  lbv $v23, 0, 0, $s1                                ## L:93   |    260 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:93   |    261 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:94   |    262 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:94   |    263 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v22, $v25.e0                          ## L:590  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            first_right(r, red);
  lbv $v23, 8, 16, $s1                               ## L:99   |    264 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:99   |    265 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:100  |    266 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:100  |    267 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v29, $v26, $v20.h1                          ## L:591  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      first_left(g, green);
  lbv $v22, 0, 0, $s2                                ## L:93   |    268 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:93   |    269 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:94   |    270 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:94   |    271 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadm $v16, $v27, $v19.h1                          ## L:592  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       first_right(g, green);
  lbv $v22, 8, 16, $s2                               ## L:99   |    272 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:99   |    273 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:100  |    274 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:100  |    275 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vlt $v15, $v15, $v25.e3                            ## L:593  |      ^ | asm_op("vlt", sumB, sumB, exposure.w);            lower = load_vec_u8(lowerAt, 8);
  luv $v18, 0, 8, $s7                                ## L:593  |    276 | asm_op("vlt", sumB, sumB, exposure.w);            lower = load_vec_u8(lowerAt, 8);
  vlt $v17, $v17, $v25.e2                            ## L:594  |      ^ | asm_op("vlt", sumR, sumR, exposure.z);            right = load_vec_u8(rightAt, 16);
  luv $v19, 0, 16, $s6                               ## L:594  |    277 | asm_op("vlt", sumR, sumR, exposure.z);            right = load_vec_u8(rightAt, 16);
  vmudm $v29, $v20, $v28.e0                          ## L:595  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  luv $v20, 0, 16, $s5                               ## L:595  |    278 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  vlt $v16, $v16, $v25.e2                            ## L:596  |      ^ | asm_op("vlt", sumG, sumG, exposure.z);            leftAt += 16;
  addiu $s5, $s5, 16                                 ## L:596  |   *280 | asm_op("vlt", sumG, sumG, exposure.z);            leftAt += 16;
  vmadm $v14, $v18, $v28.e1                          ## L:597  |      ^ | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  addiu $s6, $s6, 16                                 ## L:597  |    281 | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  vor $v29, $v15, $v30.e7                            ## L:598  |      ^ | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  addiu $s7, $s7, 16                                 ## L:598  |    282 | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  vmadn $v29, $v17, $v31.e4                          ## L:599  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s4, $v0, LABEL_GlowCompose_0057               ## L:601  |    283 | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmadn $v13, $v16, $v30.e1                          ## L:601  |   *285 | asm_op("vmadn", out, sumG, VSHIFT.y);
  LABEL_GlowCompose_0058:
  luv $v18, 0, 0, $s7                                ## L:605  |    286 | lower = load_vec_u8(lowerAt, 0);
  vmudm $v29, $v20, $v28.e0                          ## L:606  |      ^ | asm_op("vmudm", VTEMP, left, step.x);
  suv $v14, 0, -8, $s5                               ## L:607  |    287 | store_vec_u8(moved, leftAt, -8);
  addiu $fp, $fp, 4                                  ## L:608  |    288 | stepAt += 4;
  sqv $v13, 0, -16, $s4                              ## L:609  |   *290 | store(out, to, -16);
  vmadm $v14, $v18, $v28.e1                          ## L:610  |      ^ | asm_op("vmadm", moved, lower, step.y);
  or $v0, $zero, $k0                                 ## L:611  |    291 | temp = here;
  or $k0, $zero, $k1                                 ## L:612  |    292 | here = there;
  or $k1, $zero, $v0                                 ## L:613  |    293 | there = temp;
  suv $v14, 0, 0, $s5                                ## L:614  |    294 | store_vec_u8(moved, leftAt, 0);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $sp, $zero, AddToScene                         ## L:749  |    295 | if(sourceAt != 0) goto AddToScene;
  nop                                                ## L:749  |   *297 | if(sourceAt != 0) goto AddToScene;
  RowDone:
  beq $t0, $zero, LABEL_GlowCompose_0061             ## L:752  |    298 | if(rowsLeft == 0) goto StripDone;
  andi $v0, $fp, 12                                  ## L:751  |   *300 | temp = stepAt & 12;
  beq $v0, $zero, NextHaloRow                        ## L:753  |    301 | if(temp != 0) goto NextRow;
  nop                                                ## L:753  |   *303 | if(temp != 0) goto NextRow;
  j LABEL_GlowCompose_0052                           ## L:753  |    304 | if(temp != 0) goto NextRow;
  nop                                                ## L:753  |   *306 | if(temp != 0) goto NextRow;
  AddToScene:
  andi $s2, $a2, 65535                               ## L:758  |    307 | u32<$s2> at = strides & 0xFFFF;
  beq $t0, $zero, LABEL_GlowCompose_005C             ## L:760  |    308 | if(rowsLeft != 0) queue_read(here, at, targetShape);
  addu $s2, $s2, $t2                                 ## L:759  |   *310 | at += written;
  LABEL_GlowCompose_005D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_005D             ## L:44   |    311 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *313 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_005E:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |    314 | set_dma_addr_rsp(buffer);
  mtc0 $s2, COP0_DMA_RAMADDR                         ## L:52   |    315 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |  **318 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_005C:
  addu $s1, $k1, $sp                                 ## L:761  |    319 | u32<$s1> light = there + sourceAt;
  addu $s3, $k1, $t7                                 ## L:762  |    320 | u32<$s3> end = there + span;
  or $s2, $zero, $k1                                 ## L:763  |    321 | at = there;
  lqv $v23, 0, 0, $s2                                ## L:134  |    322 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:134  |    323 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v22, 0, 16, $s2                               ## L:135  |    324 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:135  |    325 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v21, 0, 32, $s2                               ## L:136  |    326 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:136  |    327 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v20, 0, 48, $s2                               ## L:137  |    328 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:137  |    329 | sceneD = load(at, 48); d = load(light, 48);
  .align 3 # inline-ASM                              ## L:138  |      0 | asm(".align 3");
  LABEL_GlowCompose_005F:
  vxor $v15, $v23, $v19.v                            ## L:140  |      ^ | fitsA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v11, 0, -64, $s2                              ## L:140  |  **332 | fitsA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v14, $v22, $v18.v                            ## L:141  |      ^ | fitsB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v10, 0, -48, $s2                              ## L:141  |    333 | fitsB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v13, $v21, $v17.v                            ## L:142  |      ^ | fitsC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v09, 0, -32, $s2                              ## L:142  |    334 | fitsC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v12, $v20, $v16.v                            ## L:143  |      ^ | fitsD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:143  |    335 | fitsD = sceneD ^ d;                        store(outD, at, -16);
  vand $v15, $v15, $v24.e2                           ## L:144  |      ^ | fitsA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:144  |    336 | fitsA &= masks.z;                          at += 64;
  vand $v14, $v14, $v24.e2                           ## L:145  |      ^ | fitsB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:145  |    337 | fitsB &= masks.z;                          light += 64;
  vand $v13, $v13, $v24.e2                           ## L:146  |      ^ | fitsC &= masks.z;
  vand $v12, $v12, $v24.e2                           ## L:147  |    338 | fitsD &= masks.z;
  vand $v29, $v23, $v19.v                            ## L:148  |    339 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vmadl $v15, $v15, $v31.e0                          ## L:148  |    340 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vand $v29, $v22, $v18.v                            ## L:149  |    341 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vmadl $v14, $v14, $v31.e0                          ## L:149  |    342 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vand $v29, $v21, $v17.v                            ## L:150  |    343 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vmadl $v13, $v13, $v31.e0                          ## L:150  |    344 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vand $v29, $v20, $v16.v                            ## L:151  |    345 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:151  |    346 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vnor $v15, $v15, $v24.e3                           ## L:153  |    347 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v14, $v14, $v24.e3                           ## L:153  |    348 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v13, $v13, $v24.e3                           ## L:154  |    349 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vnor $v12, $v12, $v24.e3                           ## L:154  |    350 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vmudl $v15, $v15, $v31.e3                          ## L:155  |    351 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v14, $v14, $v31.e3                          ## L:155  |    352 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v13, $v13, $v31.e3                          ## L:156  |    353 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:156  |    354 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudn $v15, $v15, $v24.e4                          ## L:157  |    355 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v14, $v14, $v24.e4                          ## L:157  |    356 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v13, $v13, $v24.e4                          ## L:158  |    357 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vmudn $v12, $v12, $v24.e4                          ## L:158  |    358 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vnand $v11, $v19, $v15                             ## L:160  |    359 | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:160  |      ^ | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  vnand $v10, $v18, $v14                             ## L:161  |    360 | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:161  |      ^ | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  vnand $v09, $v17, $v13                             ## L:162  |    361 | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:162  |      ^ | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  vnand $v08, $v16, $v12                             ## L:163  |    362 | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:163  |      ^ | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  vsubc $v11, $v11, $v23                             ## L:164  |    363 | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  lqv $v23, 0, 0, $s2                                ## L:164  |      ^ | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  vsubc $v10, $v10, $v22                             ## L:165  |    364 | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  lqv $v22, 0, 16, $s2                               ## L:165  |      ^ | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  vsubc $v09, $v09, $v21                             ## L:166  |    365 | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  lqv $v21, 0, 32, $s2                               ## L:166  |      ^ | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  vsubc $v08, $v08, $v20                             ## L:167  |    366 | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  lqv $v20, 0, 48, $s2                               ## L:167  |      ^ | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  vnand $v11, $v11, $v15                             ## L:168  |    367 | asm_op("vnand", outA, outA, fitsA);
  vnand $v10, $v10, $v14                             ## L:169  |    368 | asm_op("vnand", outB, outB, fitsB);
  vnand $v09, $v09, $v13                             ## L:170  |    369 | asm_op("vnand", outC, outC, fitsC);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_GlowCompose_005F               ## L:172  |      ^ | asm_op("vnand", outD, outD, fitsD);
  vnand $v08, $v08, $v12                             ## L:172  |   *371 | asm_op("vnand", outD, outD, fitsD);
  LABEL_GlowCompose_0060:
  sqv $v11, 0, -64, $s2                              ## L:174  |    372 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v10, 0, -48, $s2                              ## L:174  |    373 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v09, 0, -32, $s2                              ## L:174  |    374 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:174  |    375 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  j RowDone                                          ## L:766  |    376 | goto RowDone;
  nop                                                ## L:766  |   *378 | goto RowDone;
  LABEL_GlowCompose_0061:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0061             ## L:44   |    379 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *381 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0062:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    382 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:60   |    383 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:61   |  **386 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:770  |    387 | temp = size >> 16;
  bne $v0, $zero, ComposeStrip                       ## L:771  |    388 | if(temp != 0) goto ComposeStrip;
  nop                                                ## L:771  |   *390 | if(temp != 0) goto ComposeStrip;
  LABEL_GlowCompose_0064:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    391 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0064             ## L:30   |  **394 | asm("## fence");
  nop                                                ## L:30   |   *396 | asm("## fence");
  LABEL_GlowCompose_0065:
  j RSPQ_Loop                                        ## L:31   |    397 | }
  nop                                                ## L:31   |   *399 | }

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