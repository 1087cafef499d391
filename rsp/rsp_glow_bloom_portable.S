## rspasm stamp: source=8df3fbbc assembly=303f8996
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

ClampSpan:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:130  |      ^ | vec16 ceiling = load(CEILING_LANES);
  lqv $v01, 0, 0, $at                                ## L:130  |      2 | vec16 ceiling = load(CEILING_LANES);
  .align 3 # inline-ASM                              ## L:132  |      0 | asm(".align 3");
  LABEL_ClampSpan_0001:
  luv $v02, 0, 0, $s1                                ## L:134  |      3 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v03, 0, 8, $s1                                ## L:134  |      4 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v04, 0, 16, $s1                               ## L:135  |      5 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v05, 0, 24, $s1                               ## L:135  |      6 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v06, 0, 32, $s1                               ## L:136  |      7 | e = load_vec_u8(from, 32); a = min(a, ceiling);
  vlt $v02, $v02, $v01                               ## L:136  |      ^ | e = load_vec_u8(from, 32); a = min(a, ceiling);
  luv $v07, 0, 40, $s1                               ## L:137  |      8 | f = load_vec_u8(from, 40); b = min(b, ceiling);
  vlt $v03, $v03, $v01                               ## L:137  |      ^ | f = load_vec_u8(from, 40); b = min(b, ceiling);
  luv $v08, 0, 48, $s1                               ## L:138  |      9 | g = load_vec_u8(from, 48); c = min(c, ceiling);
  vlt $v04, $v04, $v01                               ## L:138  |      ^ | g = load_vec_u8(from, 48); c = min(c, ceiling);
  luv $v09, 0, 56, $s1                               ## L:139  |     10 | h = load_vec_u8(from, 56); d = min(d, ceiling);
  vlt $v05, $v05, $v01                               ## L:139  |      ^ | h = load_vec_u8(from, 56); d = min(d, ceiling);
  addiu $s1, $s1, 64                                 ## L:140  |     11 | from += 64;                e = min(e, ceiling);
  vlt $v06, $v06, $v01                               ## L:140  |      ^ | from += 64;                e = min(e, ceiling);
  subu $v0, $s2, $s1                                 ## L:141  |     12 | temp = end - from;         f = min(f, ceiling);
  vlt $v07, $v07, $v01                               ## L:141  |      ^ | temp = end - from;         f = min(f, ceiling);
  suv $v02, 0, -64, $s1                              ## L:142  |     13 | store_vec_u8(a, from, -64); g = min(g, ceiling);
  vlt $v08, $v08, $v01                               ## L:142  |      ^ | store_vec_u8(a, from, -64); g = min(g, ceiling);
  suv $v03, 0, -56, $s1                              ## L:143  |     14 | store_vec_u8(b, from, -56); h = min(h, ceiling);
  vlt $v09, $v09, $v01                               ## L:143  |      ^ | store_vec_u8(b, from, -56); h = min(h, ceiling);
  suv $v04, 0, -48, $s1                              ## L:144  |     15 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v05, 0, -40, $s1                              ## L:144  |     16 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v06, 0, -32, $s1                              ## L:145  |     17 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v07, 0, -24, $s1                              ## L:145  |     18 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v08, 0, -16, $s1                              ## L:146  |     19 | store_vec_u8(g, from, -16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_ClampSpan_0001                     ## L:148  |     20 | store_vec_u8(h, from, -8);
  suv $v09, 0, -8, $s1                               ## L:148  |    *22 | store_vec_u8(h, from, -8);
  LABEL_ClampSpan_0002:
  jr $ra                                             ## L:149  |     23 | } while(temp > 0)
  nop                                                ## L:149  |    *25 | } while(temp > 0)
BlurAcross:
  addiu $s3, $s1, 4                                  ## L:213  |      ^ | u32<$s3> odd = at + 4;
  ori $at, $zero, %lo(TAPS_ACROSS)                   ## L:214  |      2 | vec16 taps = load(TAPS_ACROSS);
  lqv $v01, 0, 0, $at                                ## L:214  |      3 | vec16 taps = load(TAPS_ACROSS);
  ori $at, $zero, %lo(MASKS)                         ## L:215  |      4 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:215  |      5 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:217  |      6 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:217  |      7 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v05, 0, 8, $s1                                ## L:218  |      8 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:218  |    *10 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  .align 3 # inline-ASM                              ## L:219  |      0 | asm(".align 3");
  LABEL_BlurAcross_0003:
  vmulf $v29, $v03, $v01.e0                          ## L:221  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  luv $v07, 0, 16, $s1                               ## L:221  |     11 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  vmacf $v29, $v04, $v01.e1                          ## L:222  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  luv $v08, 0, 16, $s3                               ## L:222  |     12 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  vmacf $v29, $v05, $v01.e2                          ## L:223  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  luv $v09, 0, 24, $s1                               ## L:223  |    *14 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  vmacf $v29, $v06, $v01.e3                          ## L:224  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  luv $v10, 0, 24, $s3                               ## L:224  |     15 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  vmacf $v29, $v07, $v01.e4                          ## L:225  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  luv $v11, 0, 32, $s1                               ## L:225  |     16 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  vmacf $v29, $v08, $v01.e5                          ## L:226  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  luv $v12, 0, 32, $s3                               ## L:226  |    *18 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  vmacf $v29, $v09, $v01.e6                          ## L:227  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  luv $v13, 0, 40, $s1                               ## L:227  |     19 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  vmacf $v29, $v10, $v01.e7                          ## L:228  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  luv $v14, 0, 40, $s3                               ## L:228  |     20 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  vmacf $v18, $v11, $v02.e0                          ## L:229  |      ^ | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  luv $v15, 0, 48, $s1                               ## L:229  |     21 | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  vmulf $v29, $v05, $v01.e0                          ## L:231  |      ^ | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  luv $v16, 0, 48, $s3                               ## L:231  |     22 | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  vmacf $v29, $v06, $v01.e1                          ## L:232  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  luv $v17, 0, 56, $s1                               ## L:232  |     23 | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  vmacf $v29, $v07, $v01.e2                          ## L:233  |      ^ | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  addiu $s1, $s1, 32                                 ## L:233  |     24 | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  vmacf $v29, $v08, $v01.e3                          ## L:234  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  addiu $s3, $s3, 32                                 ## L:234  |     25 | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  vmacf $v29, $v09, $v01.e4                          ## L:235  |      ^ | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, to, 0);
  suv $v18, 0, 0, $s4                                ## L:235  |     26 | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, to, 0);
  vmacf $v29, $v10, $v01.e5                          ## L:236  |      ^ | asm_op("vmacf", VTEMP, x7, taps.Y);     to += 32;
  addiu $s4, $s4, 32                                 ## L:236  |     27 | asm_op("vmacf", VTEMP, x7, taps.Y);     to += 32;
  vmacf $v29, $v11, $v01.e6                          ## L:237  |      ^ | asm_op("vmacf", VTEMP, x8, taps.Z);
  vmacf $v29, $v12, $v01.e7                          ## L:238  |     28 | asm_op("vmacf", VTEMP, x9, taps.W);
  vmacf $v19, $v13, $v02.e0                          ## L:239  |     29 | asm_op("vmacf", outB, x10, masks.x);
  vmulf $v29, $v07, $v01.e0                          ## L:241  |     30 | asm_op("vmulf", VTEMP, x4, taps.x);
  vmacf $v29, $v08, $v01.e1                          ## L:242  |     31 | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, to, -40);
  suv $v21, 0, -40, $s4                              ## L:242  |      ^ | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, to, -40);
  vmacf $v29, $v09, $v01.e2                          ## L:243  |     32 | asm_op("vmacf", VTEMP, x6, taps.z);
  vmacf $v29, $v10, $v01.e3                          ## L:244  |     33 | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, to, -24);
  suv $v19, 0, -24, $s4                              ## L:244  |      ^ | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, to, -24);
  vmacf $v29, $v11, $v01.e4                          ## L:245  |     34 | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:245  |      ^ | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  vmacf $v29, $v12, $v01.e5                          ## L:246  |     35 | asm_op("vmacf", VTEMP, x9, taps.Y);
  vmacf $v29, $v13, $v01.e6                          ## L:247  |     36 | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:247  |      ^ | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  vmacf $v29, $v14, $v01.e7                          ## L:248  |     37 | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:248  |      ^ | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  vmacf $v20, $v15, $v02.e0                          ## L:249  |     38 | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  luv $v05, 0, 8, $s1                                ## L:249  |      ^ | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  vmulf $v29, $v09, $v01.e0                          ## L:251  |     39 | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:251  |      ^ | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  vmacf $v29, $v10, $v01.e1                          ## L:252  |     40 | asm_op("vmacf", VTEMP, x7, taps.y);
  vmacf $v29, $v11, $v01.e2                          ## L:253  |     41 | asm_op("vmacf", VTEMP, x8, taps.z);
  vmacf $v29, $v12, $v01.e3                          ## L:254  |     42 | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, to, -16);
  suv $v20, 0, -16, $s4                              ## L:254  |      ^ | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, to, -16);
  vmacf $v29, $v13, $v01.e4                          ## L:255  |     43 | asm_op("vmacf", VTEMP, x10, taps.X);
  vmacf $v29, $v14, $v01.e5                          ## L:256  |     44 | asm_op("vmacf", VTEMP, x11, taps.Y);
  vmacf $v29, $v15, $v01.e6                          ## L:257  |     45 | asm_op("vmacf", VTEMP, x12, taps.Z);
  vmacf $v29, $v16, $v01.e7                          ## L:258  |     46 | asm_op("vmacf", VTEMP, x13, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurAcross_0003                    ## L:260  |      ^ | asm_op("vmacf", outD, x14, masks.x);
  vmacf $v21, $v17, $v02.e0                          ## L:260  |    *48 | asm_op("vmacf", outD, x14, masks.x);
  LABEL_BlurAcross_0004:
  jr $ra                                             ## L:263  |     49 | }
  suv $v21, 0, -8, $s4                               ## L:262  |  ***53 | store_vec_u8(outD, to, -8);
BlurDown:
  ori $at, $zero, %lo(TAPS_DOWN)                     ## L:270  |      ^ | vec16 taps = load(TAPS_DOWN);
  lqv $v01, 0, 0, $at                                ## L:270  |      2 | vec16 taps = load(TAPS_DOWN);
  ori $at, $zero, %lo(MASKS)                         ## L:271  |      3 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:271  |      4 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:273  |      5 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:273  |      6 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v05, 0, 64, $s1                               ## L:274  |      7 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:274  |     *9 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  .align 3 # inline-ASM                              ## L:275  |      0 | asm(".align 3");
  LABEL_BlurDown_0005:
  vmulf $v29, $v03, $v01.e0                          ## L:277  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  luv $v07, 0, 128, $s1                              ## L:277  |     10 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  vmacf $v29, $v04, $v01.e1                          ## L:278  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  luv $v08, 0, 160, $s1                              ## L:278  |     11 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  vmacf $v29, $v05, $v01.e2                          ## L:279  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  luv $v09, 0, 192, $s1                              ## L:279  |    *13 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  vmacf $v29, $v06, $v01.e3                          ## L:280  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  luv $v10, 0, 224, $s1                              ## L:280  |     14 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  vmacf $v29, $v07, $v01.e4                          ## L:281  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  luv $v11, 0, 256, $s1                              ## L:281  |     15 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  vmacf $v29, $v08, $v01.e5                          ## L:282  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  luv $v12, 0, 288, $s1                              ## L:282  |    *17 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  vmacf $v29, $v09, $v01.e6                          ## L:283  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  luv $v13, 0, 320, $s1                              ## L:283  |     18 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  vmacf $v29, $v10, $v01.e7                          ## L:284  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  luv $v14, 0, 352, $s1                              ## L:284  |     19 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  vmacf $v15, $v11, $v02.e1                          ## L:285  |      ^ | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  addiu $s1, $s1, 128                                ## L:285  |     20 | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  vmulf $v29, $v04, $v01.e0                          ## L:287  |      ^ | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:287  |     21 | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  vmacf $v29, $v05, $v01.e1                          ## L:288  |      ^ | asm_op("vmacf", VTEMP, x2, taps.y);
  vmacf $v29, $v06, $v01.e2                          ## L:289  |     22 | asm_op("vmacf", VTEMP, x3, taps.z);
  vmacf $v29, $v07, $v01.e3                          ## L:290  |     23 | asm_op("vmacf", VTEMP, x4, taps.w);
  vmacf $v29, $v08, $v01.e4                          ## L:291  |     24 | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  suv $v15, 0, -128, $s1                             ## L:291  |      ^ | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  vmacf $v29, $v09, $v01.e5                          ## L:292  |     25 | asm_op("vmacf", VTEMP, x6, taps.Y);
  vmacf $v29, $v10, $v01.e6                          ## L:293  |     26 | asm_op("vmacf", VTEMP, x7, taps.Z);
  vmacf $v29, $v11, $v01.e7                          ## L:294  |     27 | asm_op("vmacf", VTEMP, x8, taps.W);
  vmacf $v16, $v12, $v02.e1                          ## L:295  |     28 | asm_op("vmacf", outB, x9, masks.y);
  vmulf $v29, $v05, $v01.e0                          ## L:297  |     29 | asm_op("vmulf", VTEMP, x2, taps.x);
  vmacf $v29, $v06, $v01.e1                          ## L:298  |     30 | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  suv $v18, 0, -160, $s1                             ## L:298  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  vmacf $v29, $v07, $v01.e2                          ## L:299  |     31 | asm_op("vmacf", VTEMP, x4, taps.z);
  vmacf $v29, $v08, $v01.e3                          ## L:300  |     32 | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  suv $v16, 0, -96, $s1                              ## L:300  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  vmacf $v29, $v09, $v01.e4                          ## L:301  |     33 | asm_op("vmacf", VTEMP, x6, taps.X);
  vmacf $v29, $v10, $v01.e5                          ## L:302  |     34 | asm_op("vmacf", VTEMP, x7, taps.Y);
  vmacf $v29, $v11, $v01.e6                          ## L:303  |     35 | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:303  |      ^ | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  vmacf $v29, $v12, $v01.e7                          ## L:304  |     36 | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:304  |      ^ | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  vmacf $v17, $v13, $v02.e1                          ## L:305  |     37 | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  luv $v05, 0, 64, $s1                               ## L:305  |      ^ | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  vmulf $v29, $v06, $v01.e0                          ## L:307  |     38 | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:307  |      ^ | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  vmacf $v29, $v07, $v01.e1                          ## L:308  |     39 | asm_op("vmacf", VTEMP, x4, taps.y);
  vmacf $v29, $v08, $v01.e2                          ## L:309  |     40 | asm_op("vmacf", VTEMP, x5, taps.z);
  vmacf $v29, $v09, $v01.e3                          ## L:310  |     41 | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  suv $v17, 0, -64, $s1                              ## L:310  |      ^ | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  vmacf $v29, $v10, $v01.e4                          ## L:311  |     42 | asm_op("vmacf", VTEMP, x7, taps.X);
  vmacf $v29, $v11, $v01.e5                          ## L:312  |     43 | asm_op("vmacf", VTEMP, x8, taps.Y);
  vmacf $v29, $v12, $v01.e6                          ## L:313  |     44 | asm_op("vmacf", VTEMP, x9, taps.Z);
  vmacf $v29, $v13, $v01.e7                          ## L:314  |     45 | asm_op("vmacf", VTEMP, x10, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurDown_0005                      ## L:316  |      ^ | asm_op("vmacf", outD, x11, masks.y);
  vmacf $v18, $v14, $v02.e1                          ## L:316  |    *47 | asm_op("vmacf", outD, x11, masks.y);
  LABEL_BlurDown_0006:
  jr $ra                                             ## L:319  |     48 | }
  suv $v18, 0, -32, $s1                              ## L:318  |  ***52 | store_vec_u8(outD, at, -32);
WriteBlackRows:
  or $s2, $zero, $t2                                 ## L:338  |      ^ | u32<$s2> shape = haloStride;
  LABEL_WriteBlackRows_0007:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |      2 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_WriteBlackRows_0007          ## L:30   |    **5 | asm("## fence");
  nop                                                ## L:30   |     *7 | asm("## fence");
  LABEL_WriteBlackRows_0009:
  addiu $s2, $s2, 65520                              ## L:341  |      8 | shape -= 16;
  addu $v0, $t0, $s2                                 ## L:342  |      9 | temp = blocks + shape;
  bne $s2, $zero, LABEL_WriteBlackRows_0009          ## L:343  |     10 | store(VZERO, temp);
  sqv $v00, 0, 0, $v0                                ## L:343  |    *12 | store(VZERO, temp);
  LABEL_WriteBlackRows_000A:
  addiu $s2, $t2, 65535                              ## L:345  |     13 | shape = haloStride - 1;
  LABEL_WriteBlackRows_000D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_WriteBlackRows_000D          ## L:44   |     14 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *16 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_WriteBlackRows_000E:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:59   |     17 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |     18 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |   **21 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $s1, 65535                              ## L:348  |     22 | rows -= 1;
  bne $s1, $zero, LABEL_WriteBlackRows_000D          ## L:349  |     23 | haloRow += haloStride;
  addu $t1, $t1, $t2                                 ## L:349  |    *25 | haloRow += haloStride;
  LABEL_WriteBlackRows_000C:
  jr $ra                                             ## L:350  |     26 | } while(rows != 0)
  nop                                                ## L:350  |    *28 | } while(rows != 0)
GlowHalo:
  lw $t9, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $t0, $zero, %lo(WORK)                          ## L:387  |      2 | u32<$t0> blocks = WORK;
  or $t1, $zero, $a1                                 ## L:388  |      3 | u32<$t1> haloRow = halo;
  srl $t2, $a3, 16                                   ## L:389  |      4 | u32<$t2> haloStride = size >> 16;
  sll $t3, $t2, 2                                    ## L:390  |      5 | u32<$t3> rowBytes = haloStride << 2;
  srl $t4, $a2, 16                                   ## L:391  |      6 | u32<$t4> stride = strideThreshold >> 16;
  andi $t5, $a3, 65535                               ## L:392  |      7 | s32<$t5> rowsLeft = size & 0xFFFF;
  or $t6, $zero, $zero                               ## L:393  |      8 | u32<$t6> column = 0;
  addiu $t8, $t5, 7                                  ## L:395  |      9 | u32<$t8> haloRows = rowsLeft + 7;
  addiu $k0, $t0, 1280                               ## L:396  |     10 | u32<$k0> here = blocks + 1280;
  or $k1, $zero, $t0                                 ## L:397  |     11 | u32<$k1> there = blocks;
  addiu $fp, $t0, 2560                               ## L:400  |     12 | u32<$fp> swapAt = blocks + 2560;
  vxor $v27, $v00, $v00.e0                           ## L:401  |      ^ | vec16<$v27> totalHigh = 0;
  vxor $v28, $v00, $v00.e0                           ## L:402  |     13 | vec16<$v28> totalLow = 0;
  srl $t8, $t8, 2                                    ## L:403  |      ^ | haloRows >>= 2;
  addiu $sp, $t8, 65535                              ## L:404  |     14 | blockRowsLeft = haloRows - 1;
  addiu $t2, $t2, 35                                 ## L:405  |     15 | haloStride += 35;
  andi $t2, $t2, 65504                               ## L:406  |     16 | haloStride &= 0xFFE0;
  addiu $t0, $t0, 2576                               ## L:407  |     17 | blocks += 2576;
  vmudn $v29, $v00, $v00                             ## L:80   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     18 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:411  |      ^ | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 4                                ## L:410  |    *20 | u32<$s1> rows = 4;
  slti $at, $t5, 2                                   ## L:357  |     21 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_000F                ## L:357  |     22 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:356  |    *24 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:357  |     25 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_000F:
  slti $at, $t5, 3                                   ## L:358  |     26 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0010                ## L:358  |     27 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:358  |    *29 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:358  |     30 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_0010:
  blez $t5, LABEL_GlowHalo_001B                      ## L:364  |     31 | if(rowsLeft > 0) {
  nop                                                ## L:364  |    *33 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:365  |     34 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:366  |     35 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_0012                ## L:366  |     36 | if(fetched > 640) fetched = 640;
  nop                                                ## L:366  |    *38 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:366  |     39 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_0012:
  addu $s7, $a0, $t6                                 ## L:367  |     40 | u32 address = source + column;
  addiu $s6, $t7, 65535                              ## L:368  |     41 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0013:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0013                ## L:44   |     42 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *44 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0014:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |     45 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     46 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **49 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s7, $s7, $s0                                 ## L:370  |     50 | address += secondRow;
  addiu $s5, $k1, 640                                ## L:371  |     51 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:372  |     52 | column += fetched;
  LABEL_GlowHalo_0015:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0015                ## L:44   |     53 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *55 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0016:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:51   |     56 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     57 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **60 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_001B                  ## L:374  |     61 | if(column == rowBytes) {
  nop                                                ## L:374  |    *63 | if(column == rowBytes) {
  addiu $t5, $t5, 65532                              ## L:376  |     64 | rowsLeft -= 4;
  sll $s7, $t4, 2                                    ## L:377  |     65 | address = stride << 2;
  addu $a0, $a0, $s7                                 ## L:378  |     66 | source += address;
  slti $at, $t5, 3                                   ## L:379  |     67 | if(rowsLeft < 3) aim_second_row();
  beq $at, $zero, LABEL_GlowHalo_001B                ## L:379  |     68 | if(rowsLeft < 3) aim_second_row();
  or $t6, $zero, $zero                               ## L:375  |    *70 | column = 0;
  slti $at, $t5, 2                                   ## L:357  |     71 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0019                ## L:357  |     72 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:356  |    *74 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:357  |     75 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_0019:
  slti $at, $t5, 3                                   ## L:358  |     76 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_001B                ## L:358  |     77 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:358  |    *79 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:358  |     80 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_001B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |     81 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_001B                ## L:30   |   **84 | asm("## fence");
  nop                                                ## L:30   |    *86 | asm("## fence");
  LABEL_GlowHalo_001D:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:418  |     87 | vec16 ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:418  |     88 | vec16 ceiling = load(CEILING_LANES);
  mtc2 $a2, $v25.e0                                  ## L:420  |     89 | threshold.x = strideThreshold;
  vor $v25, $v00, $v25.e0                            ## L:421  |  ***93 | threshold = VZERO | threshold.x;
  vxor $v11, $v00, $v00.e0                           ## L:423  |     94 | vec16 sumA = 0;
  vxor $v10, $v00, $v00.e0                           ## L:424  |     95 | vec16 sumB = 0;
  vxor $v09, $v00, $v00.e0                           ## L:425  |     96 | vec16 bright = 0;
  or $s4, $zero, $t0                                 ## L:426  |      ^ | u32<$s4> to = blocks;
  or $s5, $zero, $t3                                 ## L:427  |     97 | u32<$s5> bytesLeft = rowBytes;
  Segment:
  or $s6, $zero, $k1                                 ## L:431  |     98 | u32<$s6> from = there;
  addu $s7, $k1, $t7                                 ## L:432  |     99 | u32<$s7> end = there + fetched;
  or $k1, $zero, $k0                                 ## L:433  |    100 | there = here;
  subu $s5, $s5, $t7                                 ## L:435  |    101 | bytesLeft -= fetched;
  andi $v0, $t7, 16                                  ## L:436  |    102 | temp = fetched & 16;
  beq $v0, $zero, LABEL_GlowHalo_001F                ## L:437  |    103 | if(temp != 0) {
  or $k0, $zero, $s6                                 ## L:434  |   *105 | here = from;
  sqv $v00, 0, 0, $s7                                ## L:439  |    106 | store(VZERO, end, 0);
  sqv $v00, 0, 640, $s7                              ## L:440  |    107 | store(VZERO, end, 640);
  addiu $s7, $s7, 16                                 ## L:441  |    108 | end += 16;
  LABEL_GlowHalo_001F:
  blez $t5, LABEL_GlowHalo_0020                      ## L:364  |    109 | if(rowsLeft > 0) {
  nop                                                ## L:364  |   *111 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:365  |    112 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:366  |    113 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_0021                ## L:366  |    114 | if(fetched > 640) fetched = 640;
  nop                                                ## L:366  |   *116 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:366  |    117 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_0021:
  addu $s3, $a0, $t6                                 ## L:367  |    118 | u32 address = source + column;
  addiu $s2, $t7, 65535                              ## L:368  |    119 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0022:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0022                ## L:44   |    120 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *122 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0023:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |    123 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    124 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **127 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s3, $s3, $s0                                 ## L:370  |    128 | address += secondRow;
  addiu $s1, $k1, 640                                ## L:371  |    129 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:372  |    130 | column += fetched;
  LABEL_GlowHalo_0024:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0024                ## L:44   |    131 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *133 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0025:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |    134 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    135 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **138 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_0020                  ## L:374  |    139 | if(column == rowBytes) {
  nop                                                ## L:374  |   *141 | if(column == rowBytes) {
  addiu $t5, $t5, 65532                              ## L:376  |    142 | rowsLeft -= 4;
  sll $s3, $t4, 2                                    ## L:377  |    143 | address = stride << 2;
  addu $a0, $a0, $s3                                 ## L:378  |    144 | source += address;
  slti $at, $t5, 3                                   ## L:379  |    145 | if(rowsLeft < 3) aim_second_row();
  beq $at, $zero, LABEL_GlowHalo_0020                ## L:379  |    146 | if(rowsLeft < 3) aim_second_row();
  or $t6, $zero, $zero                               ## L:375  |   *148 | column = 0;
  slti $at, $t5, 2                                   ## L:357  |    149 | if(rowsLeft > 1) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0028                ## L:357  |    150 | if(rowsLeft > 1) secondRow += stride;
  or $s0, $zero, $zero                               ## L:356  |   *152 | secondRow = 0;
  addu $s0, $s0, $t4                                 ## L:357  |    153 | if(rowsLeft > 1) secondRow += stride;
  LABEL_GlowHalo_0028:
  slti $at, $t5, 3                                   ## L:358  |    154 | if(rowsLeft > 2) secondRow += stride;
  bne $at, $zero, LABEL_GlowHalo_0020                ## L:358  |    155 | if(rowsLeft > 2) secondRow += stride;
  nop                                                ## L:358  |   *157 | if(rowsLeft > 2) secondRow += stride;
  addu $s0, $s0, $t4                                 ## L:358  |    158 | if(rowsLeft > 2) secondRow += stride;
  LABEL_GlowHalo_0020:
  addiu $v1, $s6, 640                                ## L:444  |    159 | u32<$v1> below = from + 640;
  luv $v24, 0, 0, $s6                                ## L:445  |    160 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:445  |    161 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v22, 0, 0, $v1                                ## L:446  |    162 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:446  |    163 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v20, 0, 16, $s6                               ## L:447  |    164 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:447  |    165 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v18, 0, 16, $v1                               ## L:448  |    166 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:448  |    167 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  .align 3 # inline-ASM                              ## L:451  |      0 | asm(".align 3");
  LABEL_GlowHalo_002A:
  vlt $v24, $v24, $v26                               ## L:453  |      ^ | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  sdv $v11, 8, 0, $fp                                ## L:453  |  **170 | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  vlt $v23, $v23, $v26                               ## L:454  |      ^ | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:454  |    171 | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  vlt $v22, $v22, $v26                               ## L:455  |      ^ | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  suv $v09, 0, 0, $s4                                ## L:455  |    172 | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  vlt $v21, $v21, $v26                               ## L:456  |      ^ | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  ldv $v11, 8, 8, $fp                                ## L:456  |    173 | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  vlt $v20, $v20, $v26                               ## L:457  |      ^ | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:457  |    174 | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  vlt $v19, $v19, $v26                               ## L:458  |      ^ | b1 = min(b1, ceiling);                     from += 32;
  addiu $s6, $s6, 32                                 ## L:458  |    175 | b1 = min(b1, ceiling);                     from += 32;
  vlt $v18, $v18, $v26                               ## L:459  |      ^ | b2 = min(b2, ceiling);                     below += 32;
  addiu $v1, $v1, 32                                 ## L:459  |    176 | b2 = min(b2, ceiling);                     below += 32;
  vlt $v17, $v17, $v26                               ## L:460  |      ^ | b3 = min(b3, ceiling);                     to += 8;
  addiu $s4, $s4, 8                                  ## L:460  |    177 | b3 = min(b3, ceiling);                     to += 8;
  vadd $v16, $v24, $v23                              ## L:461  |      ^ | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  luv $v24, 0, 0, $s6                                ## L:461  |    178 | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  vadd $v14, $v22, $v21                              ## L:462  |      ^ | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:462  |    179 | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  vadd $v15, $v20, $v19                              ## L:463  |      ^ | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  luv $v22, 0, 0, $v1                                ## L:463  |    180 | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  vadd $v13, $v18, $v17                              ## L:464  |      ^ | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:464  |    181 | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  vmulu $v29, $v11, $v31.e1                          ## L:465  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  luv $v20, 0, 16, $s6                               ## L:465  |    182 | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  vmacu $v12, $v10, $v31.e1                          ## L:466  |      ^ | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:466  |    183 | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  vmacu $v09, $v25, $v31.e0                          ## L:467  |      ^ | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  luv $v18, 0, 16, $v1                               ## L:467  |    184 | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  vadd $v11, $v16, $v14                              ## L:468  |      ^ | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:468  |    185 | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  vadd $v10, $v15, $v13                              ## L:469  |      ^ | asm_op("vadd", sumB, topB, lowB);
  vaddc $v28, $v28, $v12                             ## L:470  |    186 | asm_op("vaddc", totalLow, totalLow, mean);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s6, $s7, LABEL_GlowHalo_002A                  ## L:472  |      ^ | asm_op("vadd", totalHigh, totalHigh, VZERO);
  vadd $v27, $v27, $v00                              ## L:472  |   *188 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  LABEL_GlowHalo_002B:
  beq $s5, $zero, LABEL_GlowHalo_002C                ## L:475  |    189 | if(bytesLeft != 0) {
  nop                                                ## L:475  |   *191 | if(bytesLeft != 0) {
  LABEL_GlowHalo_002D:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    192 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_002D                ## L:30   |  **195 | asm("## fence");
  nop                                                ## L:30   |   *197 | asm("## fence");
  LABEL_GlowHalo_002E:
  j Segment                                          ## L:477  |    198 | goto Segment;
  nop                                                ## L:477  |   *200 | goto Segment;
  LABEL_GlowHalo_002C:
  sdv $v11, 8, 0, $fp                                ## L:481  |    201 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:481  |    202 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  suv $v09, 0, 0, $s4                                ## L:482  |    203 | store_vec_u8(bright, to, 0);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ldv $v11, 8, 8, $fp                                ## L:484  |    204 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:484  | ***208 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  vmulu $v29, $v11, $v31.e1                          ## L:485  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);
  vmacu $v12, $v10, $v31.e1                          ## L:486  | ***212 | asm_op("vmacu", mean, sumB, VSHIFT8.y);
  vmacu $v09, $v25, $v31.e0                          ## L:487  |    213 | asm_op("vmacu", bright, threshold, VSHIFT8.x);
  suv $v00, 0, 16, $s4                               ## L:488  |      ^ | store_vec_u8(VZERO, to, 16);
  suv $v00, 0, 24, $s4                               ## L:489  |    214 | store_vec_u8(VZERO, to, 24);
  suv $v00, 0, 32, $s4                               ## L:490  |   *216 | store_vec_u8(VZERO, to, 32);
  vaddc $v28, $v28, $v12                             ## L:491  |      ^ | asm_op("vaddc", totalLow, totalLow, mean);
  vadd $v27, $v27, $v00                              ## L:492  |    217 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  suv $v09, 0, 8, $s4                                ## L:493  |      ^ | store_vec_u8(bright, to, 8);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s2, $t0, $t2                                 ## L:497  |    218 | u32<$s2> end = blocks + haloStride;
  addiu $s6, $k0, 16                                 ## L:498  |    219 | u32<$s6> blurred = here + 16;
  or $s4, $zero, $s6                                 ## L:499  |    220 | to = blurred;
  jal BlurAcross                                     ## L:500  |    221 | BlurAcross(at, end, to); ## Args: $s1, $s2, $s4
  or $s1, $zero, $t0                                 ## L:496  |   *223 | u32<$s1> at = blocks;
  addiu $s2, $t2, 65535                              ## L:501  |    224 | end = haloStride - 1;
  LABEL_GlowHalo_002F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    225 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_002F                ## L:30   |  **228 | asm("## fence");
  nop                                                ## L:30   |   *230 | asm("## fence");
  LABEL_GlowHalo_0030:
  mtc0 $s6, COP0_DMA_SPADDR                          ## L:59   |    231 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    232 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |  **235 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $sp, $sp, 65535                              ## L:506  |    236 | blockRowsLeft -= 1;
  bne $sp, $zero, LABEL_GlowHalo_001D                ## L:506  |    237 | blockRowsLeft -= 1;
  addu $t1, $t1, $t2                                 ## L:505  |   *239 | haloRow += haloStride;
  LABEL_GlowHalo_001E:
  sqv $v27, 0, 0, $k1                                ## L:509  |    240 | store(totalHigh, there, 0);
  sqv $v28, 0, 16, $k1                               ## L:510  |    241 | store(totalLow, there, 16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $zero, 31                               ## L:513  |    242 | u32<$s1> rows = 31;
  LABEL_GlowHalo_0031:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0031                ## L:44   |    243 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *245 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0032:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    246 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:60   |    247 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_WRITE                           ## L:61   |  **250 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:516  |    251 | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 5                                ## L:515  |   *253 | rows = 5;
  ori $k0, $zero, %lo(WORK)                          ## L:520  |    254 | here = WORK;
  addiu $k0, $k0, 32                                 ## L:521  |    255 | here += 32;
  addiu $t4, $t2, 65504                              ## L:522  |    256 | stride = haloStride - 32;
  sll $t4, $t4, 20                                   ## L:523  |    257 | stride <<= 20;
  LABEL_GlowHalo_0033:
  or $s4, $zero, $t8                                 ## L:525  |    258 | u32<$s4> rows = haloRows;
  sltiu $at, $s4, 65                                 ## L:526  |    259 | if(rows > 64) rows = 64;
  bne $at, $zero, LABEL_GlowHalo_0035                ## L:526  |    260 | if(rows > 64) rows = 64;
  nop                                                ## L:526  |   *262 | if(rows > 64) rows = 64;
  addiu $s4, $zero, 64                               ## L:526  |    263 | if(rows > 64) rows = 64;
  LABEL_GlowHalo_0035:
  subu $t8, $t8, $s4                                 ## L:527  |    264 | haloRows -= rows;
  sll $s5, $s4, 12                                   ## L:528  |    265 | u32<$s5> shape = rows << 12;
  addu $s5, $s5, $t4                                 ## L:529  |    266 | shape += stride;
  addiu $s5, $s5, 61471                              ## L:530  |    267 | shape -= 0xFE1;
  sra $s6, $a3, 16                                   ## L:531  |    268 | s32<$s6> bytesLeft = size >> 16;
  addiu $s6, $s6, 4                                  ## L:532  |    269 | bytesLeft += 4;
  or $t1, $zero, $a1                                 ## L:533  |    270 | haloRow = halo;
  LABEL_GlowHalo_0036:
  ori $at, $zero, 0x8000                             ## L:535  |    271 | u32<$s7> first = shape + 0x8000;
  addu $s7, $s5, $at                                 ## L:535  |    272 | u32<$s7> first = shape + 0x8000;
  LABEL_GlowHalo_0038:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0038                ## L:44   |    273 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *275 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0039:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |    276 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |    277 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:53   |  **280 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowHalo_003A:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    281 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_003A                ## L:30   |  **284 | asm("## fence");
  nop                                                ## L:30   |   *286 | asm("## fence");
  LABEL_GlowHalo_003B:
  or $s7, $zero, $k0                                 ## L:538  |    287 | first = here;
  LABEL_GlowHalo_003C:
  sll $s2, $s4, 5                                    ## L:541  |    288 | u32<$s2> end = rows << 5;
  addu $s2, $s2, $s7                                 ## L:542  |    289 | end += first;
  jal BlurDown                                       ## L:543  |    290 | BlurDown(at, end); ## Args: $s1, $s2
  or $s1, $zero, $s7                                 ## L:540  |   *292 | u32<$s1> at = first;
  addiu $s7, $s7, 8                                  ## L:544  |    293 | first += 8;
  addiu $s6, $s6, 65528                              ## L:545  |    294 | bytesLeft -= 8;
  bgtz $s6, LABEL_GlowHalo_003E                      ## L:547  |    295 | if(bytesLeft <= 0) temp = 32;
  subu $v0, $s7, $k0                                 ## L:546  |   *297 | temp = first - here;
  addiu $v0, $zero, 32                               ## L:547  |    298 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003E:
  addiu $at, $zero, 32                               ## L:547  |    299 | if(bytesLeft <= 0) temp = 32;
  bne $v0, $at, LABEL_GlowHalo_003C                  ## L:547  |    300 | if(bytesLeft <= 0) temp = 32;
  nop                                                ## L:547  |   *302 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003D:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:59   |    303 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    304 | set_dma_addr_rdram(address);
  mtc0 $s5, COP0_DMA_WRITE                           ## L:61   |  **307 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $s6, LABEL_GlowHalo_0036                      ## L:550  |    308 | haloRow += 32;
  addiu $t1, $t1, 32                                 ## L:550  |   *310 | haloRow += 32;
  LABEL_GlowHalo_0037:
  sll $v0, $t2, 6                                    ## L:552  |    311 | temp = haloStride * 64;
  bne $t8, $zero, LABEL_GlowHalo_0033                ## L:553  |    312 | halo += temp;
  addu $a1, $a1, $v0                                 ## L:553  |   *314 | halo += temp;
  LABEL_GlowHalo_003F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    315 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_003F                ## L:30   |  **318 | asm("## fence");
  nop                                                ## L:30   |   *320 | asm("## fence");
  LABEL_GlowHalo_0040:
  j RSPQ_Loop                                        ## L:31   |    321 | }
  nop                                                ## L:31   |   *323 | }
GlowCompose:
  lw $v1, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $k0, $zero, %lo(WORK)                          ## L:660  |      2 | u32<$k0> here = WORK;
  srl $t6, $a3, 16                                   ## L:668  |      3 | u32<$t6> haloStride = size >> 16;
  addiu $t8, $k0, 2608                               ## L:670  |      4 | u32<$t8> line = here + 2608;
  addiu $t9, $t8, 352                                ## L:671  |      5 | u32<$t9> below = line + 352;
  or $sp, $zero, $zero                               ## L:672  |      6 | u32<$sp> sourceAt = 0;
  ori $at, $zero, %lo(MASKS)                         ## L:674  |      7 | vec16<$v24> masks = load(MASKS);
  lqv $v24, 0, 0, $at                                ## L:674  |      8 | vec16<$v24> masks = load(MASKS);
  ori $at, $zero, %lo(RAMP)                          ## L:677  |      9 | vec16<$v27> far = load(RAMP);
  lqv $v27, 0, 0, $at                                ## L:677  |     10 | vec16<$v27> far = load(RAMP);
  addiu $t6, $t6, 35                                 ## L:679  |     11 | haloStride += 35;
  andi $t6, $t6, 65504                               ## L:680  |     12 | haloStride &= 0xFFE0;
  addiu $k0, $k0, 16                                 ## L:681  |     13 | here += 16;
  sll $v0, $a1, 7                                    ## L:682  |     14 | temp = target << 7;
  bgez $v0, LABEL_GlowCompose_0041                   ## L:683  |     15 | if(temp < 0) {
  lw $s0, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  addiu $k0, $k0, 48                                 ## L:684  |     18 | here += 48;
  addiu $sp, $zero, 400                              ## L:685  |     19 | sourceAt = 400;
  LABEL_GlowCompose_0041:
  addiu $k1, $k0, 1296                               ## L:687  |     20 | there = here + 1296;
  sra $v0, $v1, 16                                   ## L:689  |     21 | temp = gains >> 16;
  mtc2 $v0, $v25.e0                                  ## L:693  |     22 | exposure.x = temp;
  sll $v0, $v0, 1                                    ## L:694  |     23 | temp <<= 1;
  mtc2 $v0, $v25.e1                                  ## L:695  |    *25 | exposure.y = temp;
  mtc2 $v1, $v26.e0                                  ## L:696  |     26 | near.x = gains;
  vmudl $v27, $v27, $v26.e0                          ## L:697  |  ***30 | asm_op("vmudl", far, far, near.x);
  vmudl $v26, $v26, $v31.e1                          ## L:698  |     31 | asm_op("vmudl", near, near, VSHIFT8.y);
  vor $v26, $v00, $v26.e0                            ## L:699  |  ***35 | near = VZERO | near.x;
  vsubc $v26, $v26, $v27                             ## L:700  |  ***39 | asm_op("vsubc", near, near, far);
  vmudn $v29, $v00, $v00                             ## L:80   |     40 | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     41 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ComposeStrip:
  beq $sp, $zero, LABEL_GlowCompose_0042             ## L:706  |      ^ | if(sourceAt != 0) width = 192;
  addiu $s1, $zero, 320                              ## L:705  |    *43 | u32<$s1> width = 320;
  addiu $s1, $zero, 192                              ## L:706  |     44 | if(sourceAt != 0) width = 192;
  LABEL_GlowCompose_0042:
  sra $v0, $a3, 16                                   ## L:707  |     45 | temp = size >> 16;
  sltu $at, $v0, $s1                                 ## L:708  |     46 | if(width > temp) width = temp;
  beq $at, $zero, LABEL_GlowCompose_0043             ## L:708  |     47 | if(width > temp) width = temp;
  nop                                                ## L:708  |    *49 | if(width > temp) width = temp;
  or $s1, $zero, $v0                                 ## L:708  |     50 | if(width > temp) width = temp;
  LABEL_GlowCompose_0043:
  sll $v0, $s1, 16                                   ## L:709  |     51 | temp = width << 16;
  subu $a3, $a3, $v0                                 ## L:710  |     52 | size -= temp;
  sll $t4, $s1, 1                                    ## L:711  |     53 | targetShape = width << 1;
  sll $t3, $s1, 2                                    ## L:712  |     54 | sourceShape = width << 2;
  or $t5, $zero, $s0                                 ## L:713  |     55 | haloRow = halo;
  addu $s0, $s0, $s1                                 ## L:714  |     56 | halo += width;
  andi $t0, $a3, 65535                               ## L:716  |     57 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:717  |     58 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:718  |     59 | written = target;
  addu $a1, $a1, $t4                                 ## L:719  |     60 | target += targetShape;
  addu $a0, $a0, $t3                                 ## L:720  |     61 | source += sourceShape;
  addiu $t7, $t4, 63                                 ## L:721  |     62 | span = targetShape + 63;
  andi $t7, $t7, 65472                               ## L:722  |     63 | span &= 0xFFC0;
  addiu $t4, $t4, 65535                              ## L:723  |     64 | targetShape -= 1;
  addiu $t3, $t3, 65535                              ## L:724  |     65 | sourceShape -= 1;
  addu $s1, $k0, $sp                                 ## L:726  |     66 | u32<$s1> buffer = here + sourceAt;
  LABEL_GlowCompose_0044:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0044             ## L:44   |     67 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *69 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0045:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |     70 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |     71 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:53   |   **74 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  beq $sp, $zero, LABEL_GlowCompose_0046             ## L:729  |     75 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:729  |    *77 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_GlowCompose_0047:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0047             ## L:44   |     78 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *80 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0048:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |     81 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:52   |     82 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |   **85 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0046:
  sll $v0, $v1, 16                                   ## L:648  |     86 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0049             ## L:649  |     87 | if(temp != 0) {
  nop                                                ## L:649  |    *89 | if(temp != 0) {
  srl $s1, $t4, 1                                    ## L:650  |     90 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:651  |     91 | shape += 4;
  LABEL_GlowCompose_004A:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_004A             ## L:44   |     92 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *94 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_004B:
  mtc0 $t8, COP0_DMA_SPADDR                          ## L:51   |     95 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |     96 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |   **99 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:653  |    100 | haloRow += haloStride;
  LABEL_GlowCompose_0049:
  sll $v0, $v1, 16                                   ## L:648  |    101 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_004C             ## L:649  |    102 | if(temp != 0) {
  nop                                                ## L:649  |   *104 | if(temp != 0) {
  srl $s1, $t4, 1                                    ## L:650  |    105 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:651  |    106 | shape += 4;
  LABEL_GlowCompose_004D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_004D             ## L:44   |    107 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *109 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_004E:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    110 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    111 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **114 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:653  |    115 | haloRow += haloStride;
  LABEL_GlowCompose_004C:
  ori $fp, $zero, %lo(STEPS)                         ## L:732  |    116 | stepAt = STEPS;
  LABEL_GlowCompose_004F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    117 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_004F             ## L:30   |  **120 | asm("## fence");
  nop                                                ## L:30   |   *122 | asm("## fence");
  LABEL_GlowCompose_0050:
  j FetchNextRow                                     ## L:734  |    123 | goto FetchNextRow;
  nop                                                ## L:734  |   *125 | goto FetchNextRow;
  NextHaloRow:
  or $v0, $zero, $t8                                 ## L:738  |    126 | temp = line;
  or $t8, $zero, $t9                                 ## L:739  |    127 | line = below;
  or $t9, $zero, $v0                                 ## L:740  |    128 | below = temp;
  sll $v0, $v1, 16                                   ## L:648  |    129 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0054             ## L:649  |    130 | if(temp != 0) {
  ori $fp, $zero, %lo(STEPS)                         ## L:741  |   *132 | stepAt = STEPS;
  srl $s1, $t4, 1                                    ## L:650  |    133 | u32<$s1> shape = targetShape >> 1;
  addiu $s1, $s1, 4                                  ## L:651  |    134 | shape += 4;
  LABEL_GlowCompose_0052:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0052             ## L:44   |    135 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *137 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0053:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    138 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    139 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **142 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:653  |    143 | haloRow += haloStride;
  LABEL_GlowCompose_0054:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |   *145 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0054             ## L:30   |  **148 | asm("## fence");
  nop                                                ## L:30   |   *150 | asm("## fence");
  LABEL_GlowCompose_0055:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:746  |    151 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:747  |    152 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  andi $v0, $a2, 65535                               ## L:749  |    153 | temp = strides & 0xFFFF;
  addu $t2, $t2, $v0                                 ## L:750  |    154 | written += temp;
  mtc0 $t4, COP0_DMA_WRITE                           ## L:751  |    155 | set_dma_write(targetShape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  FetchNextRow:
  addiu $t0, $t0, 65535                              ## L:755  |    156 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_GlowCompose_0056             ## L:757  |    157 | if(rowsLeft != 0) {
  llv $v28, 0, 0, $fp                                ## L:756  |   *159 | asm_op("llv", step, 0, 0, stepAt);
  LABEL_GlowCompose_0057:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:760  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0057             ## L:761  |    160 | buffer = there + sourceAt;
  addu $s1, $k1, $sp                                 ## L:761  |   *162 | buffer = there + sourceAt;
  LABEL_GlowCompose_0058:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:763  |    163 | set_dma_addr_rsp(buffer);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  srl $s1, $a2, 16                                   ## L:765  |    164 | buffer = strides >> 16;
  addu $t1, $t1, $s1                                 ## L:766  |    165 | nextSource += buffer;
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:767  |    166 | set_dma_addr_rdram(nextSource);
  mtc0 $t3, COP0_DMA_READ                            ## L:768  |    167 | set_dma_read(sourceShape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0056:
  sra $v0, $v1, 23                                   ## L:772  |    168 | temp = gains >> 23;
  beq $v0, $zero, ClampRow                           ## L:773  |    169 | if(temp == 0) goto ClampRow;
  nop                                                ## L:773  |   *171 | if(temp == 0) goto ClampRow;
  Compose:
  addu $s1, $k0, $sp                                 ## L:575  |    172 | u32<$s1> red = here + sourceAt;
  addiu $s3, $s1, 2                                  ## L:576  |    173 | u32<$s3> blue = red + 2;
  addiu $s2, $s1, 1                                  ## L:577  |    174 | u32<$s2> green = red + 1;
  or $s4, $zero, $s1                                 ## L:578  |    175 | u32<$s4> to = red;
  or $s5, $zero, $t8                                 ## L:579  |    176 | u32<$s5> leftAt = line;
  addiu $s6, $t8, 4                                  ## L:580  |    177 | u32<$s6> rightAt = line + 4;
  or $s7, $zero, $t9                                 ## L:581  |    178 | u32<$s7> lowerAt = below;
  vxor $v23, $v00, $v00.e0                           ## L:115  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v22, $v00, $v00.e0                           ## L:115  |    179 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v21, $v00, $v00.e0                           ## L:115  |    180 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lbv $v21, 0, 0, $s3                                ## L:93   |    181 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:93   |    182 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:94   |    183 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:94   |    184 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 8, 16, $s3                               ## L:99   |    185 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:99   |    186 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:100  |    187 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:100  |    188 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  luv $v20, 0, 0, $s5                                ## L:584  |    189 | left = load_vec_u8(leftAt, 0);
  luv $v19, 0, 0, $s6                                ## L:585  |    190 | right = load_vec_u8(rightAt, 0);
  lbv $v23, 0, 0, $s1                                ## L:93   |    191 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:93   |    192 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:94   |    193 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:94   |    194 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 8, 16, $s1                               ## L:99   |    195 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:99   |    196 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:100  |    197 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:100  |    198 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 0, 0, $s2                                ## L:93   |    199 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:93   |    200 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:94   |    201 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:94   |    202 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 8, 16, $s2                               ## L:99   |    203 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:99   |    204 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:100  |    205 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:100  |    206 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  addu $v0, $s4, $t7                                 ## L:588  |    207 | temp = to + span;
  .align 3 # inline-ASM                              ## L:591  |      0 | asm(".align 3");
  LABEL_GlowCompose_005A:
  vmudn $v29, $v21, $v25.e1                          ## L:593  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  suv $v14, 0, -8, $s5                               ## L:593  |   *209 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  vmacf $v29, $v26, $v20.h2                          ## L:594  |      ^ | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:595  |    210 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       second_left(b, blue);
  lbv $v21, 0, 32, $s3                               ## L:105  |      ^ | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 2, 36, $s3                               ## L:105  |    211 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v21, 4, 40, $s3                               ## L:106  |    212 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v21, 6, 44, $s3                               ## L:106  |    213 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v23, $v25.e0                          ## L:596  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  sqv $v13, 0, -16, $s4                              ## L:596  |  **216 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  vmadm $v29, $v26, $v20.h0                          ## L:597  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      second_right(b, blue);
  lbv $v21, 8, 48, $s3                               ## L:111  |    217 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 10, 52, $s3                              ## L:111  |    218 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v21, 12, 56, $s3                              ## L:112  |    219 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v21, 14, 60, $s3                              ## L:112  |    220 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v17, $v27, $v19.h0                          ## L:598  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       second_left(r, red);
  lbv $v23, 0, 32, $s1                               ## L:105  |    221 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 2, 36, $s1                               ## L:105  |    222 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v23, 4, 40, $s1                               ## L:106  |    223 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v23, 6, 44, $s1                               ## L:106  |    224 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v22, $v25.e0                          ## L:599  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            second_right(r, red);
  lbv $v23, 8, 48, $s1                               ## L:111  |    225 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 10, 52, $s1                              ## L:111  |    226 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v23, 12, 56, $s1                              ## L:112  |    227 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v23, 14, 60, $s1                              ## L:112  |    228 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v29, $v26, $v20.h1                          ## L:600  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      second_left(g, green);
  lbv $v22, 0, 32, $s2                               ## L:105  |    229 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 2, 36, $s2                               ## L:105  |    230 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v22, 4, 40, $s2                               ## L:106  |    231 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v22, 6, 44, $s2                               ## L:106  |    232 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadm $v16, $v27, $v19.h1                          ## L:601  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       second_right(g, green);
  lbv $v22, 8, 48, $s2                               ## L:111  |    233 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 10, 52, $s2                              ## L:111  |    234 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v22, 12, 56, $s2                              ## L:112  |    235 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v22, 14, 60, $s2                              ## L:112  |    236 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vlt $v15, $v15, $v24.e5                            ## L:602  |      ^ | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 0);
  luv $v18, 0, 0, $s7                                ## L:602  |    237 | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 0);
  vlt $v17, $v17, $v24.e4                            ## L:603  |      ^ | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 8);
  luv $v19, 0, 8, $s6                                ## L:603  |    238 | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 8);
  vmudm $v29, $v20, $v28.e0                          ## L:604  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  luv $v20, 0, 8, $s5                                ## L:604  |    239 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  vlt $v16, $v16, $v24.e4                            ## L:605  |      ^ | asm_op("vlt", sumG, sumG, masks.X);               red += 64;
  addiu $s1, $s1, 64                                 ## L:605  |   *241 | asm_op("vlt", sumG, sumG, masks.X);               red += 64;
  vmadm $v14, $v18, $v28.e1                          ## L:606  |      ^ | asm_op("vmadm", moved, lower, step.y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:606  |    242 | asm_op("vmadm", moved, lower, step.y);            green += 64;
  vor $v29, $v15, $v30.e7                            ## L:607  |      ^ | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  addiu $s3, $s3, 64                                 ## L:607  |    243 | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  vmadn $v29, $v17, $v31.e4                          ## L:608  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  addiu $s4, $s4, 32                                 ## L:608  |    244 | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  vmadn $v13, $v16, $v30.e1                          ## L:609  |      ^ | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmudn $v29, $v21, $v25.e1                          ## L:611  |    245 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  suv $v14, 0, 0, $s5                                ## L:611  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  vmacf $v29, $v26, $v20.h2                          ## L:612  |    246 | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v15, $v27, $v19.h2                          ## L:613  |    247 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       first_left(b, blue);
  lbv $v21, 0, 0, $s3                                ## L:93   |      ^ | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 2, 4, $s3                                ## L:93   |    248 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v21, 4, 8, $s3                                ## L:94   |    249 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v21, 6, 12, $s3                               ## L:94   |    250 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v23, $v25.e0                          ## L:614  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  sqv $v13, 0, -32, $s4                              ## L:614  |  **253 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  vmadm $v29, $v26, $v20.h0                          ## L:615  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      first_right(b, blue);
  lbv $v21, 8, 16, $s3                               ## L:99   |    254 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 10, 20, $s3                              ## L:99   |    255 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v21, 12, 24, $s3                              ## L:100  |    256 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v21, 14, 28, $s3                              ## L:100  |    257 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v17, $v27, $v19.h0                          ## L:616  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       first_left(r, red);
  lbv $v23, 0, 0, $s1                                ## L:93   |    258 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 2, 4, $s1                                ## L:93   |    259 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v23, 4, 8, $s1                                ## L:94   |    260 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v23, 6, 12, $s1                               ## L:94   |    261 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v22, $v25.e0                          ## L:617  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            first_right(r, red);
  lbv $v23, 8, 16, $s1                               ## L:99   |    262 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 10, 20, $s1                              ## L:99   |    263 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v23, 12, 24, $s1                              ## L:100  |    264 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v23, 14, 28, $s1                              ## L:100  |    265 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v29, $v26, $v20.h1                          ## L:618  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      first_left(g, green);
  lbv $v22, 0, 0, $s2                                ## L:93   |    266 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 2, 4, $s2                                ## L:93   |    267 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v22, 4, 8, $s2                                ## L:94   |    268 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v22, 6, 12, $s2                               ## L:94   |    269 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadm $v16, $v27, $v19.h1                          ## L:619  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       first_right(g, green);
  lbv $v22, 8, 16, $s2                               ## L:99   |    270 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 10, 20, $s2                              ## L:99   |    271 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v22, 12, 24, $s2                              ## L:100  |    272 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v22, 14, 28, $s2                              ## L:100  |    273 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vlt $v15, $v15, $v24.e5                            ## L:620  |      ^ | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 8);
  luv $v18, 0, 8, $s7                                ## L:620  |    274 | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 8);
  vlt $v17, $v17, $v24.e4                            ## L:621  |      ^ | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 16);
  luv $v19, 0, 16, $s6                               ## L:621  |    275 | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 16);
  vmudm $v29, $v20, $v28.e0                          ## L:622  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  luv $v20, 0, 16, $s5                               ## L:622  |    276 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  vlt $v16, $v16, $v24.e4                            ## L:623  |      ^ | asm_op("vlt", sumG, sumG, masks.X);               leftAt += 16;
  addiu $s5, $s5, 16                                 ## L:623  |   *278 | asm_op("vlt", sumG, sumG, masks.X);               leftAt += 16;
  vmadm $v14, $v18, $v28.e1                          ## L:624  |      ^ | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  addiu $s6, $s6, 16                                 ## L:624  |    279 | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  vor $v29, $v15, $v30.e7                            ## L:625  |      ^ | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  addiu $s7, $s7, 16                                 ## L:625  |    280 | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  vmadn $v29, $v17, $v31.e4                          ## L:626  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s4, $v0, LABEL_GlowCompose_005A               ## L:628  |    281 | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmadn $v13, $v16, $v30.e1                          ## L:628  |   *283 | asm_op("vmadn", out, sumG, VSHIFT.y);
  LABEL_GlowCompose_005B:
  luv $v18, 0, 0, $s7                                ## L:632  |    284 | lower = load_vec_u8(lowerAt, 0);
  vmudm $v29, $v20, $v28.e0                          ## L:633  |      ^ | asm_op("vmudm", VTEMP, left, step.x);
  suv $v14, 0, -8, $s5                               ## L:634  |    285 | store_vec_u8(moved, leftAt, -8);
  addiu $fp, $fp, 4                                  ## L:635  |    286 | stepAt += 4;
  sqv $v13, 0, -16, $s4                              ## L:636  |   *288 | store(out, to, -16);
  vmadm $v14, $v18, $v28.e1                          ## L:637  |      ^ | asm_op("vmadm", moved, lower, step.y);
  or $v0, $zero, $k0                                 ## L:638  |    289 | temp = here;
  or $k0, $zero, $k1                                 ## L:639  |    290 | here = there;
  or $k1, $zero, $v0                                 ## L:640  |    291 | there = temp;
  suv $v14, 0, 0, $s5                                ## L:641  |    292 | store_vec_u8(moved, leftAt, 0);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $sp, $zero, AddToScene                         ## L:776  |    293 | if(sourceAt != 0) goto AddToScene;
  nop                                                ## L:776  |   *295 | if(sourceAt != 0) goto AddToScene;
  RowDone:
  beq $t0, $zero, LABEL_GlowCompose_0064             ## L:779  |    296 | if(rowsLeft == 0) goto StripDone;
  andi $v0, $fp, 12                                  ## L:778  |   *298 | temp = stepAt & 12;
  beq $v0, $zero, NextHaloRow                        ## L:780  |    299 | if(temp != 0) goto NextRow;
  nop                                                ## L:780  |   *301 | if(temp != 0) goto NextRow;
  j LABEL_GlowCompose_0054                           ## L:780  |    302 | if(temp != 0) goto NextRow;
  nop                                                ## L:780  |   *304 | if(temp != 0) goto NextRow;
  ClampRow:
  addu $s1, $k0, $sp                                 ## L:785  |    305 | u32<$s1> from = here + sourceAt;
  jal ClampSpan                                      ## L:787  |    306 | ClampSpan(from, end); ## Args: $s1, $s2
  addu $s2, $s1, $t3                                 ## L:786  |   *308 | u32<$s2> end = from + sourceShape;
  j Compose                                          ## L:789  |    309 | goto Compose;
  nop                                                ## L:789  |   *311 | goto Compose;
  AddToScene:
  andi $s2, $a2, 65535                               ## L:793  |    312 | u32<$s2> at = strides & 0xFFFF;
  beq $t0, $zero, LABEL_GlowCompose_005F             ## L:795  |    313 | if(rowsLeft != 0) queue_read(here, at, targetShape);
  addu $s2, $s2, $t2                                 ## L:794  |   *315 | at += written;
  LABEL_GlowCompose_0060:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0060             ## L:44   |    316 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *318 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0061:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |    319 | set_dma_addr_rsp(buffer);
  mtc0 $s2, COP0_DMA_RAMADDR                         ## L:52   |    320 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |  **323 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_005F:
  addu $s1, $k1, $sp                                 ## L:796  |    324 | u32<$s1> light = there + sourceAt;
  addu $s3, $k1, $t7                                 ## L:797  |    325 | u32<$s3> end = there + span;
  or $s2, $zero, $k1                                 ## L:798  |    326 | at = there;
  lqv $v23, 0, 0, $s2                                ## L:161  |    327 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:161  |    328 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v22, 0, 16, $s2                               ## L:162  |    329 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:162  |    330 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v21, 0, 32, $s2                               ## L:163  |    331 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:163  |    332 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v20, 0, 48, $s2                               ## L:164  |    333 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:164  |    334 | sceneD = load(at, 48); d = load(light, 48);
  .align 3 # inline-ASM                              ## L:165  |      0 | asm(".align 3");
  LABEL_GlowCompose_0062:
  vxor $v15, $v23, $v19.v                            ## L:167  |      ^ | fitsA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v11, 0, -64, $s2                              ## L:167  |  **337 | fitsA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v14, $v22, $v18.v                            ## L:168  |      ^ | fitsB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v10, 0, -48, $s2                              ## L:168  |    338 | fitsB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v13, $v21, $v17.v                            ## L:169  |      ^ | fitsC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v09, 0, -32, $s2                              ## L:169  |    339 | fitsC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v12, $v20, $v16.v                            ## L:170  |      ^ | fitsD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:170  |    340 | fitsD = sceneD ^ d;                        store(outD, at, -16);
  vand $v15, $v15, $v24.e2                           ## L:171  |      ^ | fitsA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:171  |    341 | fitsA &= masks.z;                          at += 64;
  vand $v14, $v14, $v24.e2                           ## L:172  |      ^ | fitsB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:172  |    342 | fitsB &= masks.z;                          light += 64;
  vand $v13, $v13, $v24.e2                           ## L:173  |      ^ | fitsC &= masks.z;
  vand $v12, $v12, $v24.e2                           ## L:174  |    343 | fitsD &= masks.z;
  vand $v29, $v23, $v19.v                            ## L:175  |    344 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vmadl $v15, $v15, $v31.e0                          ## L:175  |    345 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vand $v29, $v22, $v18.v                            ## L:176  |    346 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vmadl $v14, $v14, $v31.e0                          ## L:176  |    347 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vand $v29, $v21, $v17.v                            ## L:177  |    348 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vmadl $v13, $v13, $v31.e0                          ## L:177  |    349 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vand $v29, $v20, $v16.v                            ## L:178  |    350 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:178  |    351 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vnor $v15, $v15, $v24.e3                           ## L:180  |    352 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v14, $v14, $v24.e3                           ## L:180  |    353 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v13, $v13, $v24.e3                           ## L:181  |    354 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vnor $v12, $v12, $v24.e3                           ## L:181  |    355 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vmudl $v15, $v15, $v31.e3                          ## L:182  |    356 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v14, $v14, $v31.e3                          ## L:182  |    357 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v13, $v13, $v31.e3                          ## L:183  |    358 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:183  |    359 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudn $v15, $v15, $v24.e4                          ## L:184  |    360 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v14, $v14, $v24.e4                          ## L:184  |    361 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v13, $v13, $v24.e4                          ## L:185  |    362 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vmudn $v12, $v12, $v24.e4                          ## L:185  |    363 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vnand $v11, $v19, $v15                             ## L:187  |    364 | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  lqv $v19, 0, 0, $s1                                ## L:187  |      ^ | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  vnand $v10, $v18, $v14                             ## L:188  |    365 | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  lqv $v18, 0, 16, $s1                               ## L:188  |      ^ | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  vnand $v09, $v17, $v13                             ## L:189  |    366 | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  lqv $v17, 0, 32, $s1                               ## L:189  |      ^ | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  vnand $v08, $v16, $v12                             ## L:190  |    367 | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  lqv $v16, 0, 48, $s1                               ## L:190  |      ^ | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  vsubc $v11, $v11, $v23                             ## L:191  |    368 | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  lqv $v23, 0, 0, $s2                                ## L:191  |      ^ | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  vsubc $v10, $v10, $v22                             ## L:192  |    369 | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  lqv $v22, 0, 16, $s2                               ## L:192  |      ^ | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  vsubc $v09, $v09, $v21                             ## L:193  |    370 | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  lqv $v21, 0, 32, $s2                               ## L:193  |      ^ | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  vsubc $v08, $v08, $v20                             ## L:194  |    371 | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  lqv $v20, 0, 48, $s2                               ## L:194  |      ^ | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  vnand $v11, $v11, $v15                             ## L:195  |    372 | asm_op("vnand", outA, outA, fitsA);
  vnand $v10, $v10, $v14                             ## L:196  |    373 | asm_op("vnand", outB, outB, fitsB);
  vnand $v09, $v09, $v13                             ## L:197  |    374 | asm_op("vnand", outC, outC, fitsC);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_GlowCompose_0062               ## L:199  |      ^ | asm_op("vnand", outD, outD, fitsD);
  vnand $v08, $v08, $v12                             ## L:199  |   *376 | asm_op("vnand", outD, outD, fitsD);
  LABEL_GlowCompose_0063:
  sqv $v11, 0, -64, $s2                              ## L:201  |    377 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v10, 0, -48, $s2                              ## L:201  |    378 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v09, 0, -32, $s2                              ## L:201  |    379 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v08, 0, -16, $s2                              ## L:201  |    380 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  j RowDone                                          ## L:801  |    381 | goto RowDone;
  nop                                                ## L:801  |   *383 | goto RowDone;
  LABEL_GlowCompose_0064:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0064             ## L:44   |    384 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *386 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0065:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    387 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:60   |    388 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:61   |  **391 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:805  |    392 | temp = size >> 16;
  bne $v0, $zero, ComposeStrip                       ## L:806  |    393 | if(temp != 0) goto ComposeStrip;
  nop                                                ## L:806  |   *395 | if(temp != 0) goto ComposeStrip;
  LABEL_GlowCompose_0067:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    396 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0067             ## L:30   |  **399 | asm("## fence");
  nop                                                ## L:30   |   *401 | asm("## fence");
  LABEL_GlowCompose_0068:
  j RSPQ_Loop                                        ## L:31   |    402 | }
  nop                                                ## L:31   |   *404 | }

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