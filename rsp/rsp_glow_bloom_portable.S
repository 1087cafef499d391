## rspasm stamp: source=2d7b95e3 assembly=c89ea11f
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
AddLight:
  ori $at, $zero, %lo(MASKS)                         ## L:160  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:160  |      2 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $s2                                ## L:162  |      3 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v06, 0, 0, $s1                                ## L:162  |      4 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v03, 0, 16, $s2                               ## L:163  |      5 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v07, 0, 16, $s1                               ## L:163  |      6 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v04, 0, 32, $s2                               ## L:164  |      7 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v08, 0, 32, $s1                               ## L:164  |      8 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v05, 0, 48, $s2                               ## L:165  |      9 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v09, 0, 48, $s1                               ## L:165  |     10 | sceneD = load(at, 48); d = load(light, 48);
  addiu $s3, $t7, 31                                 ## L:166  |     11 | u32<$s3> end = count + 31;
  andi $s3, $s3, 65504                               ## L:167  |     12 | end &= 0xFFE0;
  sll $s3, $s3, 1                                    ## L:168  |     13 | end <<= 1;
  addu $s3, $s3, $s2                                 ## L:169  |     14 | end += at;
  .align 3 # inline-ASM                              ## L:171  |      0 | asm(".align 3");
  LABEL_AddLight_0003:
  vxor $v10, $v02, $v06.v                            ## L:173  |      ^ | fitsA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v14, 0, -64, $s2                              ## L:173  |     15 | fitsA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v11, $v03, $v07.v                            ## L:174  |      ^ | fitsB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v15, 0, -48, $s2                              ## L:174  |     16 | fitsB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v12, $v04, $v08.v                            ## L:175  |      ^ | fitsC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v16, 0, -32, $s2                              ## L:175  |     17 | fitsC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v13, $v05, $v09.v                            ## L:176  |      ^ | fitsD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v17, 0, -16, $s2                              ## L:176  |     18 | fitsD = sceneD ^ d;                        store(outD, at, -16);
  vand $v10, $v10, $v01.e2                           ## L:177  |      ^ | fitsA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:177  |     19 | fitsA &= masks.z;                          at += 64;
  vand $v11, $v11, $v01.e2                           ## L:178  |      ^ | fitsB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:178  |     20 | fitsB &= masks.z;                          light += 64;
  vand $v12, $v12, $v01.e2                           ## L:179  |      ^ | fitsC &= masks.z;
  vand $v13, $v13, $v01.e2                           ## L:180  |     21 | fitsD &= masks.z;
  vand $v29, $v02, $v06.v                            ## L:181  |     22 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vmadl $v10, $v10, $v31.e0                          ## L:181  |     23 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vand $v29, $v03, $v07.v                            ## L:182  |     24 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vmadl $v11, $v11, $v31.e0                          ## L:182  |     25 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vand $v29, $v04, $v08.v                            ## L:183  |     26 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:183  |     27 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vand $v29, $v05, $v09.v                            ## L:184  |     28 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vmadl $v13, $v13, $v31.e0                          ## L:184  |     29 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vnor $v10, $v10, $v01.e3                           ## L:186  |     30 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v11, $v11, $v01.e3                           ## L:186  |     31 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v12, $v12, $v01.e3                           ## L:187  |     32 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vnor $v13, $v13, $v01.e3                           ## L:187  |     33 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vmudl $v10, $v10, $v31.e3                          ## L:188  |     34 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v11, $v11, $v31.e3                          ## L:188  |     35 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:189  |     36 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudl $v13, $v13, $v31.e3                          ## L:189  |     37 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudn $v10, $v10, $v01.e4                          ## L:190  |     38 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v11, $v11, $v01.e4                          ## L:190  |     39 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v12, $v12, $v01.e4                          ## L:191  |     40 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vmudn $v13, $v13, $v01.e4                          ## L:191  |     41 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vnand $v14, $v06, $v10                             ## L:193  |     42 | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  lqv $v06, 0, 0, $s1                                ## L:193  |      ^ | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  vnand $v15, $v07, $v11                             ## L:194  |     43 | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  lqv $v07, 0, 16, $s1                               ## L:194  |      ^ | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  vnand $v16, $v08, $v12                             ## L:195  |     44 | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  lqv $v08, 0, 32, $s1                               ## L:195  |      ^ | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  vnand $v17, $v09, $v13                             ## L:196  |     45 | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  lqv $v09, 0, 48, $s1                               ## L:196  |      ^ | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  vsubc $v14, $v14, $v02                             ## L:197  |     46 | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  lqv $v02, 0, 0, $s2                                ## L:197  |      ^ | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  vsubc $v15, $v15, $v03                             ## L:198  |     47 | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  lqv $v03, 0, 16, $s2                               ## L:198  |      ^ | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  vsubc $v16, $v16, $v04                             ## L:199  |     48 | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  lqv $v04, 0, 32, $s2                               ## L:199  |      ^ | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  vsubc $v17, $v17, $v05                             ## L:200  |     49 | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  lqv $v05, 0, 48, $s2                               ## L:200  |      ^ | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  vnand $v14, $v14, $v10                             ## L:201  |     50 | asm_op("vnand", outA, outA, fitsA);
  vnand $v15, $v15, $v11                             ## L:202  |     51 | asm_op("vnand", outB, outB, fitsB);
  vnand $v16, $v16, $v12                             ## L:203  |     52 | asm_op("vnand", outC, outC, fitsC);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_AddLight_0003                  ## L:205  |      ^ | asm_op("vnand", outD, outD, fitsD);
  vnand $v17, $v17, $v13                             ## L:205  |    *54 | asm_op("vnand", outD, outD, fitsD);
  LABEL_AddLight_0004:
  sqv $v14, 0, -64, $s2                              ## L:207  |     55 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  sqv $v15, 0, -48, $s2                              ## L:207  |     56 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  sqv $v16, 0, -32, $s2                              ## L:207  |     57 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jr $ra                                             ## L:210  |     58 | }
  sqv $v17, 0, -16, $s2                              ## L:209  |    *60 | store(outD, at, -16);
BlurAcross:
  addiu $s3, $s1, 4                                  ## L:220  |      ^ | u32<$s3> odd = at + 4;
  ori $at, $zero, %lo(TAPS_ACROSS)                   ## L:221  |      2 | vec16 taps = load(TAPS_ACROSS);
  lqv $v01, 0, 0, $at                                ## L:221  |      3 | vec16 taps = load(TAPS_ACROSS);
  ori $at, $zero, %lo(MASKS)                         ## L:222  |      4 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:222  |      5 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:224  |      6 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:224  |      7 | x0 = load_vec_u8(at, 0); x1 = load_vec_u8(odd, 0);
  luv $v05, 0, 8, $s1                                ## L:225  |      8 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:225  |    *10 | x2 = load_vec_u8(at, 8); x3 = load_vec_u8(odd, 8);
  .align 3 # inline-ASM                              ## L:226  |      0 | asm(".align 3");
  LABEL_BlurAcross_0005:
  vmulf $v29, $v03, $v01.e0                          ## L:228  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  luv $v07, 0, 16, $s1                               ## L:228  |     11 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 16);
  vmacf $v29, $v04, $v01.e1                          ## L:229  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  luv $v08, 0, 16, $s3                               ## L:229  |     12 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(odd, 16);
  vmacf $v29, $v05, $v01.e2                          ## L:230  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  luv $v09, 0, 24, $s1                               ## L:230  |    *14 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 24);
  vmacf $v29, $v06, $v01.e3                          ## L:231  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  luv $v10, 0, 24, $s3                               ## L:231  |     15 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(odd, 24);
  vmacf $v29, $v07, $v01.e4                          ## L:232  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  luv $v11, 0, 32, $s1                               ## L:232  |     16 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 32);
  vmacf $v29, $v08, $v01.e5                          ## L:233  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  luv $v12, 0, 32, $s3                               ## L:233  |    *18 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(odd, 32);
  vmacf $v29, $v09, $v01.e6                          ## L:234  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  luv $v13, 0, 40, $s1                               ## L:234  |     19 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 40);
  vmacf $v29, $v10, $v01.e7                          ## L:235  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  luv $v14, 0, 40, $s3                               ## L:235  |     20 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(odd, 40);
  vmacf $v18, $v11, $v02.e0                          ## L:236  |      ^ | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  luv $v15, 0, 48, $s1                               ## L:236  |     21 | asm_op("vmacf", outA, x8, masks.x);     x12 = load_vec_u8(at, 48);
  vmulf $v29, $v05, $v01.e0                          ## L:238  |      ^ | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  luv $v16, 0, 48, $s3                               ## L:238  |     22 | asm_op("vmulf", VTEMP, x2, taps.x);     x13 = load_vec_u8(odd, 48);
  vmacf $v29, $v06, $v01.e1                          ## L:239  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  luv $v17, 0, 56, $s1                               ## L:239  |     23 | asm_op("vmacf", VTEMP, x3, taps.y);     x14 = load_vec_u8(at, 56);
  vmacf $v29, $v07, $v01.e2                          ## L:240  |      ^ | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  addiu $s1, $s1, 32                                 ## L:240  |     24 | asm_op("vmacf", VTEMP, x4, taps.z);     at += 32;
  vmacf $v29, $v08, $v01.e3                          ## L:241  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  addiu $s3, $s3, 32                                 ## L:241  |     25 | asm_op("vmacf", VTEMP, x5, taps.w);     odd += 32;
  vmacf $v29, $v09, $v01.e4                          ## L:242  |      ^ | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, at, -32);
  suv $v18, 0, -32, $s1                              ## L:242  |     26 | asm_op("vmacf", VTEMP, x6, taps.X);     store_vec_u8(outA, at, -32);
  vmacf $v29, $v10, $v01.e5                          ## L:243  |      ^ | asm_op("vmacf", VTEMP, x7, taps.Y);
  vmacf $v29, $v11, $v01.e6                          ## L:244  |     27 | asm_op("vmacf", VTEMP, x8, taps.Z);
  vmacf $v29, $v12, $v01.e7                          ## L:245  |     28 | asm_op("vmacf", VTEMP, x9, taps.W);
  vmacf $v19, $v13, $v02.e0                          ## L:246  |     29 | asm_op("vmacf", outB, x10, masks.x);
  vmulf $v29, $v07, $v01.e0                          ## L:248  |     30 | asm_op("vmulf", VTEMP, x4, taps.x);
  vmacf $v29, $v08, $v01.e1                          ## L:249  |     31 | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, at, -40);
  suv $v21, 0, -40, $s1                              ## L:249  |      ^ | asm_op("vmacf", VTEMP, x5, taps.y);     store_vec_u8(outD, at, -40);
  vmacf $v29, $v09, $v01.e2                          ## L:250  |     32 | asm_op("vmacf", VTEMP, x6, taps.z);
  vmacf $v29, $v10, $v01.e3                          ## L:251  |     33 | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, at, -24);
  suv $v19, 0, -24, $s1                              ## L:251  |      ^ | asm_op("vmacf", VTEMP, x7, taps.w);     store_vec_u8(outB, at, -24);
  vmacf $v29, $v11, $v01.e4                          ## L:252  |     34 | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:252  |      ^ | asm_op("vmacf", VTEMP, x8, taps.X);     temp = end - at;
  vmacf $v29, $v12, $v01.e5                          ## L:253  |     35 | asm_op("vmacf", VTEMP, x9, taps.Y);
  vmacf $v29, $v13, $v01.e6                          ## L:254  |     36 | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:254  |      ^ | asm_op("vmacf", VTEMP, x10, taps.Z);    x0 = load_vec_u8(at, 0);
  vmacf $v29, $v14, $v01.e7                          ## L:255  |     37 | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  luv $v04, 0, 0, $s3                                ## L:255  |      ^ | asm_op("vmacf", VTEMP, x11, taps.W);    x1 = load_vec_u8(odd, 0);
  vmacf $v20, $v15, $v02.e0                          ## L:256  |     38 | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  luv $v05, 0, 8, $s1                                ## L:256  |      ^ | asm_op("vmacf", outC, x12, masks.x);    x2 = load_vec_u8(at, 8);
  vmulf $v29, $v09, $v01.e0                          ## L:258  |     39 | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  luv $v06, 0, 8, $s3                                ## L:258  |      ^ | asm_op("vmulf", VTEMP, x6, taps.x);     x3 = load_vec_u8(odd, 8);
  vmacf $v29, $v10, $v01.e1                          ## L:259  |     40 | asm_op("vmacf", VTEMP, x7, taps.y);
  vmacf $v29, $v11, $v01.e2                          ## L:260  |     41 | asm_op("vmacf", VTEMP, x8, taps.z);
  vmacf $v29, $v12, $v01.e3                          ## L:261  |     42 | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, at, -16);
  suv $v20, 0, -16, $s1                              ## L:261  |      ^ | asm_op("vmacf", VTEMP, x9, taps.w);     store_vec_u8(outC, at, -16);
  vmacf $v29, $v13, $v01.e4                          ## L:262  |     43 | asm_op("vmacf", VTEMP, x10, taps.X);
  vmacf $v29, $v14, $v01.e5                          ## L:263  |     44 | asm_op("vmacf", VTEMP, x11, taps.Y);
  vmacf $v29, $v15, $v01.e6                          ## L:264  |     45 | asm_op("vmacf", VTEMP, x12, taps.Z);
  vmacf $v29, $v16, $v01.e7                          ## L:265  |     46 | asm_op("vmacf", VTEMP, x13, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurAcross_0005                    ## L:267  |      ^ | asm_op("vmacf", outD, x14, masks.x);
  vmacf $v21, $v17, $v02.e0                          ## L:267  |    *48 | asm_op("vmacf", outD, x14, masks.x);
  LABEL_BlurAcross_0006:
  jr $ra                                             ## L:270  |     49 | }
  suv $v21, 0, -8, $s1                               ## L:269  |  ***53 | store_vec_u8(outD, at, -8);
BlurDown:
  ori $at, $zero, %lo(TAPS_DOWN)                     ## L:276  |      ^ | vec16 taps = load(TAPS_DOWN);
  lqv $v01, 0, 0, $at                                ## L:276  |      2 | vec16 taps = load(TAPS_DOWN);
  ori $at, $zero, %lo(MASKS)                         ## L:277  |      3 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $at                                ## L:277  |      4 | vec16 masks = load(MASKS);
  luv $v03, 0, 0, $s1                                ## L:279  |      5 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:279  |      6 | x0 = load_vec_u8(at, 0);  x1 = load_vec_u8(at, 32);
  luv $v05, 0, 64, $s1                               ## L:280  |      7 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:280  |     *9 | x2 = load_vec_u8(at, 64); x3 = load_vec_u8(at, 96);
  .align 3 # inline-ASM                              ## L:281  |      0 | asm(".align 3");
  LABEL_BlurDown_0007:
  vmulf $v29, $v03, $v01.e0                          ## L:283  |      ^ | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  luv $v07, 0, 128, $s1                              ## L:283  |     10 | asm_op("vmulf", VTEMP, x0, taps.x);     x4 = load_vec_u8(at, 128);
  vmacf $v29, $v04, $v01.e1                          ## L:284  |      ^ | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  luv $v08, 0, 160, $s1                              ## L:284  |     11 | asm_op("vmacf", VTEMP, x1, taps.y);     x5 = load_vec_u8(at, 160);
  vmacf $v29, $v05, $v01.e2                          ## L:285  |      ^ | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  luv $v09, 0, 192, $s1                              ## L:285  |    *13 | asm_op("vmacf", VTEMP, x2, taps.z);     x6 = load_vec_u8(at, 192);
  vmacf $v29, $v06, $v01.e3                          ## L:286  |      ^ | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  luv $v10, 0, 224, $s1                              ## L:286  |     14 | asm_op("vmacf", VTEMP, x3, taps.w);     x7 = load_vec_u8(at, 224);
  vmacf $v29, $v07, $v01.e4                          ## L:287  |      ^ | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  luv $v11, 0, 256, $s1                              ## L:287  |     15 | asm_op("vmacf", VTEMP, x4, taps.X);     x8 = load_vec_u8(at, 256);
  vmacf $v29, $v08, $v01.e5                          ## L:288  |      ^ | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  luv $v12, 0, 288, $s1                              ## L:288  |    *17 | asm_op("vmacf", VTEMP, x5, taps.Y);     x9 = load_vec_u8(at, 288);
  vmacf $v29, $v09, $v01.e6                          ## L:289  |      ^ | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  luv $v13, 0, 320, $s1                              ## L:289  |     18 | asm_op("vmacf", VTEMP, x6, taps.Z);     x10 = load_vec_u8(at, 320);
  vmacf $v29, $v10, $v01.e7                          ## L:290  |      ^ | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  luv $v14, 0, 352, $s1                              ## L:290  |     19 | asm_op("vmacf", VTEMP, x7, taps.W);     x11 = load_vec_u8(at, 352);
  vmacf $v15, $v11, $v02.e1                          ## L:291  |      ^ | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  addiu $s1, $s1, 128                                ## L:291  |     20 | asm_op("vmacf", outA, x8, masks.y);     at += 128;
  vmulf $v29, $v04, $v01.e0                          ## L:293  |      ^ | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  subu $v0, $s2, $s1                                 ## L:293  |     21 | asm_op("vmulf", VTEMP, x1, taps.x);     temp = end - at;
  vmacf $v29, $v05, $v01.e1                          ## L:294  |      ^ | asm_op("vmacf", VTEMP, x2, taps.y);
  vmacf $v29, $v06, $v01.e2                          ## L:295  |     22 | asm_op("vmacf", VTEMP, x3, taps.z);
  vmacf $v29, $v07, $v01.e3                          ## L:296  |     23 | asm_op("vmacf", VTEMP, x4, taps.w);
  vmacf $v29, $v08, $v01.e4                          ## L:297  |     24 | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  suv $v15, 0, -128, $s1                             ## L:297  |      ^ | asm_op("vmacf", VTEMP, x5, taps.X);     store_vec_u8(outA, at, -128);
  vmacf $v29, $v09, $v01.e5                          ## L:298  |     25 | asm_op("vmacf", VTEMP, x6, taps.Y);
  vmacf $v29, $v10, $v01.e6                          ## L:299  |     26 | asm_op("vmacf", VTEMP, x7, taps.Z);
  vmacf $v29, $v11, $v01.e7                          ## L:300  |     27 | asm_op("vmacf", VTEMP, x8, taps.W);
  vmacf $v16, $v12, $v02.e1                          ## L:301  |     28 | asm_op("vmacf", outB, x9, masks.y);
  vmulf $v29, $v05, $v01.e0                          ## L:303  |     29 | asm_op("vmulf", VTEMP, x2, taps.x);
  vmacf $v29, $v06, $v01.e1                          ## L:304  |     30 | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  suv $v18, 0, -160, $s1                             ## L:304  |      ^ | asm_op("vmacf", VTEMP, x3, taps.y);     store_vec_u8(outD, at, -160);
  vmacf $v29, $v07, $v01.e2                          ## L:305  |     31 | asm_op("vmacf", VTEMP, x4, taps.z);
  vmacf $v29, $v08, $v01.e3                          ## L:306  |     32 | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  suv $v16, 0, -96, $s1                              ## L:306  |      ^ | asm_op("vmacf", VTEMP, x5, taps.w);     store_vec_u8(outB, at, -96);
  vmacf $v29, $v09, $v01.e4                          ## L:307  |     33 | asm_op("vmacf", VTEMP, x6, taps.X);
  vmacf $v29, $v10, $v01.e5                          ## L:308  |     34 | asm_op("vmacf", VTEMP, x7, taps.Y);
  vmacf $v29, $v11, $v01.e6                          ## L:309  |     35 | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  luv $v03, 0, 0, $s1                                ## L:309  |      ^ | asm_op("vmacf", VTEMP, x8, taps.Z);     x0 = load_vec_u8(at, 0);
  vmacf $v29, $v12, $v01.e7                          ## L:310  |     36 | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  luv $v04, 0, 32, $s1                               ## L:310  |      ^ | asm_op("vmacf", VTEMP, x9, taps.W);     x1 = load_vec_u8(at, 32);
  vmacf $v17, $v13, $v02.e1                          ## L:311  |     37 | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  luv $v05, 0, 64, $s1                               ## L:311  |      ^ | asm_op("vmacf", outC, x10, masks.y);    x2 = load_vec_u8(at, 64);
  vmulf $v29, $v06, $v01.e0                          ## L:313  |     38 | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  luv $v06, 0, 96, $s1                               ## L:313  |      ^ | asm_op("vmulf", VTEMP, x3, taps.x);     x3 = load_vec_u8(at, 96);
  vmacf $v29, $v07, $v01.e1                          ## L:314  |     39 | asm_op("vmacf", VTEMP, x4, taps.y);
  vmacf $v29, $v08, $v01.e2                          ## L:315  |     40 | asm_op("vmacf", VTEMP, x5, taps.z);
  vmacf $v29, $v09, $v01.e3                          ## L:316  |     41 | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  suv $v17, 0, -64, $s1                              ## L:316  |      ^ | asm_op("vmacf", VTEMP, x6, taps.w);     store_vec_u8(outC, at, -64);
  vmacf $v29, $v10, $v01.e4                          ## L:317  |     42 | asm_op("vmacf", VTEMP, x7, taps.X);
  vmacf $v29, $v11, $v01.e5                          ## L:318  |     43 | asm_op("vmacf", VTEMP, x8, taps.Y);
  vmacf $v29, $v12, $v01.e6                          ## L:319  |     44 | asm_op("vmacf", VTEMP, x9, taps.Z);
  vmacf $v29, $v13, $v01.e7                          ## L:320  |     45 | asm_op("vmacf", VTEMP, x10, taps.W);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $v0, LABEL_BlurDown_0007                      ## L:322  |      ^ | asm_op("vmacf", outD, x11, masks.y);
  vmacf $v18, $v14, $v02.e1                          ## L:322  |    *47 | asm_op("vmacf", outD, x11, masks.y);
  LABEL_BlurDown_0008:
  jr $ra                                             ## L:325  |     48 | }
  suv $v18, 0, -32, $s1                              ## L:324  |  ***52 | store_vec_u8(outD, at, -32);
WriteBlackRows:
  or $s2, $zero, $t2                                 ## L:344  |      ^ | u32<$s2> shape = haloStride;
  LABEL_WriteBlackRows_0009:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |      2 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_WriteBlackRows_0009          ## L:30   |    **5 | asm("## fence");
  nop                                                ## L:30   |     *7 | asm("## fence");
  LABEL_WriteBlackRows_000B:
  addiu $s2, $s2, 65520                              ## L:347  |      8 | shape -= 16;
  addu $v0, $t0, $s2                                 ## L:348  |      9 | temp = blocks + shape;
  bne $s2, $zero, LABEL_WriteBlackRows_000B          ## L:349  |     10 | store(VZERO, temp);
  sqv $v00, 0, 0, $v0                                ## L:349  |    *12 | store(VZERO, temp);
  LABEL_WriteBlackRows_000C:
  addiu $s2, $t2, 65535                              ## L:351  |     13 | shape = haloStride - 1;
  LABEL_WriteBlackRows_000F:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_WriteBlackRows_000F          ## L:44   |     14 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *16 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_WriteBlackRows_0010:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:59   |     17 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |     18 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |   **21 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $s1, 65535                              ## L:354  |     22 | rows -= 1;
  bne $s1, $zero, LABEL_WriteBlackRows_000F          ## L:355  |     23 | haloRow += haloStride;
  addu $t1, $t1, $t2                                 ## L:355  |    *25 | haloRow += haloStride;
  LABEL_WriteBlackRows_000E:
  jr $ra                                             ## L:356  |     26 | } while(rows != 0)
  nop                                                ## L:356  |    *28 | } while(rows != 0)
GlowHalo:
  lw $t9, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $t0, $zero, %lo(WORK)                          ## L:385  |      2 | u32<$t0> blocks = WORK;
  or $t1, $zero, $a1                                 ## L:386  |      3 | u32<$t1> haloRow = halo;
  srl $t2, $a3, 16                                   ## L:387  |      4 | u32<$t2> haloStride = size >> 16;
  sll $t3, $t2, 2                                    ## L:388  |      5 | u32<$t3> rowBytes = haloStride << 2;
  srl $t4, $a2, 16                                   ## L:389  |      6 | u32<$t4> stride = strideThreshold >> 16;
  andi $t5, $a3, 65535                               ## L:390  |      7 | s32<$t5> rowsLeft = size & 0xFFFF;
  or $t6, $zero, $zero                               ## L:391  |      8 | u32<$t6> column = 0;
  addiu $t8, $t5, 7                                  ## L:393  |      9 | u32<$t8> haloRows = rowsLeft + 7;
  addiu $k0, $t0, 1280                               ## L:394  |     10 | u32<$k0> here = blocks + 1280;
  or $k1, $zero, $t0                                 ## L:395  |     11 | u32<$k1> there = blocks;
  addiu $fp, $t0, 2560                               ## L:397  |     12 | u32<$fp> swapAt = blocks + 2560;
  vxor $v27, $v00, $v00.e0                           ## L:398  |      ^ | vec16<$v27> totalHigh = 0;
  vxor $v28, $v00, $v00.e0                           ## L:399  |     13 | vec16<$v28> totalLow = 0;
  srl $t8, $t8, 2                                    ## L:400  |      ^ | haloRows >>= 2;
  addiu $sp, $t8, 65535                              ## L:401  |     14 | blockRowsLeft = haloRows - 1;
  addiu $t2, $t2, 35                                 ## L:402  |     15 | haloStride += 35;
  andi $t2, $t2, 65504                               ## L:403  |     16 | haloStride &= 0xFFE0;
  addiu $t0, $t0, 2576                               ## L:404  |     17 | blocks += 2576;
  vmudn $v29, $v00, $v00                             ## L:80   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     18 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:408  |      ^ | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 4                                ## L:407  |    *20 | u32<$s1> rows = 4;
  blez $t5, LABEL_GlowHalo_001A                      ## L:362  |     21 | if(rowsLeft > 0) {
  nop                                                ## L:362  |    *23 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:363  |     24 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:364  |     25 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_0012                ## L:364  |     26 | if(fetched > 640) fetched = 640;
  nop                                                ## L:364  |    *28 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:364  |     29 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_0012:
  addu $s7, $a0, $t6                                 ## L:365  |     30 | u32 address = source + column;
  addiu $s6, $t7, 65535                              ## L:366  |     31 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0013:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0013                ## L:44   |     32 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *34 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0014:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |     35 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     36 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **39 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  slti $at, $t5, 2                                   ## L:368  |     40 | if(rowsLeft > 1) address += stride;
  bne $at, $zero, LABEL_GlowHalo_0015                ## L:368  |     41 | if(rowsLeft > 1) address += stride;
  nop                                                ## L:368  |    *43 | if(rowsLeft > 1) address += stride;
  addu $s7, $s7, $t4                                 ## L:368  |     44 | if(rowsLeft > 1) address += stride;
  LABEL_GlowHalo_0015:
  slti $at, $t5, 3                                   ## L:369  |     45 | if(rowsLeft > 2) address += stride;
  bne $at, $zero, LABEL_GlowHalo_0016                ## L:369  |     46 | if(rowsLeft > 2) address += stride;
  nop                                                ## L:369  |    *48 | if(rowsLeft > 2) address += stride;
  addu $s7, $s7, $t4                                 ## L:369  |     49 | if(rowsLeft > 2) address += stride;
  LABEL_GlowHalo_0016:
  addiu $s5, $k1, 640                                ## L:370  |     50 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:371  |     51 | column += fetched;
  LABEL_GlowHalo_0017:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0017                ## L:44   |     52 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *54 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0018:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:51   |     55 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:52   |     56 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:53   |   **59 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_001A                  ## L:373  |     60 | if(column == rowBytes) {
  nop                                                ## L:373  |    *62 | if(column == rowBytes) {
  or $t6, $zero, $zero                               ## L:374  |     63 | column = 0;
  addiu $t5, $t5, 65532                              ## L:375  |     64 | rowsLeft -= 4;
  sll $s7, $t4, 2                                    ## L:376  |     65 | address = stride << 2;
  addu $a0, $a0, $s7                                 ## L:377  |     66 | source += address;
  LABEL_GlowHalo_001A:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:413  |     67 | vec16 ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:413  |     68 | vec16 ceiling = load(CEILING_LANES);
  mtc2 $a2, $v25.e0                                  ## L:415  |     69 | threshold.x = strideThreshold;
  vor $v25, $v00, $v25.e0                            ## L:416  |  ***73 | threshold = VZERO | threshold.x;
  vxor $v11, $v00, $v00.e0                           ## L:418  |     74 | vec16 sumA = 0;
  vxor $v10, $v00, $v00.e0                           ## L:419  |     75 | vec16 sumB = 0;
  vxor $v09, $v00, $v00.e0                           ## L:420  |     76 | vec16 bright = 0;
  or $s4, $zero, $t0                                 ## L:421  |      ^ | u32<$s4> to = blocks;
  or $s5, $zero, $t3                                 ## L:422  |     77 | u32<$s5> bytesLeft = rowBytes;
  LABEL_GlowHalo_001E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |     78 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_001E                ## L:30   |   **81 | asm("## fence");
  nop                                                ## L:30   |    *83 | asm("## fence");
  LABEL_GlowHalo_001F:
  or $s6, $zero, $k1                                 ## L:426  |     84 | u32<$s6> from = there;
  addu $s7, $k1, $t7                                 ## L:427  |     85 | u32<$s7> end = there + fetched;
  or $k1, $zero, $k0                                 ## L:428  |     86 | there = here;
  subu $s5, $s5, $t7                                 ## L:430  |     87 | bytesLeft -= fetched;
  andi $v0, $t7, 16                                  ## L:431  |     88 | temp = fetched & 16;
  beq $v0, $zero, LABEL_GlowHalo_0020                ## L:432  |     89 | if(temp != 0) {
  or $k0, $zero, $s6                                 ## L:429  |    *91 | here = from;
  sqv $v00, 0, 0, $s7                                ## L:433  |     92 | store(VZERO, end, 0);
  sqv $v00, 0, 640, $s7                              ## L:434  |     93 | store(VZERO, end, 640);
  addiu $s7, $s7, 16                                 ## L:435  |     94 | end += 16;
  LABEL_GlowHalo_0020:
  blez $t5, LABEL_GlowHalo_0021                      ## L:362  |     95 | if(rowsLeft > 0) {
  nop                                                ## L:362  |    *97 | if(rowsLeft > 0) {
  subu $t7, $t3, $t6                                 ## L:363  |     98 | fetched = rowBytes - column;
  sltiu $at, $t7, 641                                ## L:364  |     99 | if(fetched > 640) fetched = 640;
  bne $at, $zero, LABEL_GlowHalo_0022                ## L:364  |    100 | if(fetched > 640) fetched = 640;
  nop                                                ## L:364  |   *102 | if(fetched > 640) fetched = 640;
  addiu $t7, $zero, 640                              ## L:364  |    103 | if(fetched > 640) fetched = 640;
  LABEL_GlowHalo_0022:
  addu $s3, $a0, $t6                                 ## L:365  |    104 | u32 address = source + column;
  addiu $s2, $t7, 65535                              ## L:366  |    105 | u32 shape = fetched - 1;
  LABEL_GlowHalo_0023:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0023                ## L:44   |    106 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *108 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0024:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |    109 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    110 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **113 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  slti $at, $t5, 2                                   ## L:368  |    114 | if(rowsLeft > 1) address += stride;
  bne $at, $zero, LABEL_GlowHalo_0025                ## L:368  |    115 | if(rowsLeft > 1) address += stride;
  nop                                                ## L:368  |   *117 | if(rowsLeft > 1) address += stride;
  addu $s3, $s3, $t4                                 ## L:368  |    118 | if(rowsLeft > 1) address += stride;
  LABEL_GlowHalo_0025:
  slti $at, $t5, 3                                   ## L:369  |    119 | if(rowsLeft > 2) address += stride;
  bne $at, $zero, LABEL_GlowHalo_0026                ## L:369  |    120 | if(rowsLeft > 2) address += stride;
  nop                                                ## L:369  |   *122 | if(rowsLeft > 2) address += stride;
  addu $s3, $s3, $t4                                 ## L:369  |    123 | if(rowsLeft > 2) address += stride;
  LABEL_GlowHalo_0026:
  addiu $s1, $k1, 640                                ## L:370  |    124 | u32 buffer = there + 640;
  addu $t6, $t6, $t7                                 ## L:371  |    125 | column += fetched;
  LABEL_GlowHalo_0027:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0027                ## L:44   |    126 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *128 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0028:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |    129 | set_dma_addr_rsp(buffer);
  mtc0 $s3, COP0_DMA_RAMADDR                         ## L:52   |    130 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_READ                            ## L:53   |  **133 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t6, $t3, LABEL_GlowHalo_0021                  ## L:373  |    134 | if(column == rowBytes) {
  nop                                                ## L:373  |   *136 | if(column == rowBytes) {
  or $t6, $zero, $zero                               ## L:374  |    137 | column = 0;
  addiu $t5, $t5, 65532                              ## L:375  |    138 | rowsLeft -= 4;
  sll $s3, $t4, 2                                    ## L:376  |    139 | address = stride << 2;
  addu $a0, $a0, $s3                                 ## L:377  |    140 | source += address;
  LABEL_GlowHalo_0021:
  addiu $v1, $s6, 640                                ## L:438  |    141 | u32<$v1> below = from + 640;
  luv $v24, 0, 0, $s6                                ## L:439  |    142 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:439  |    143 | a0 = load_vec_u8(from, 0);  a1 = load_vec_u8(from, 8);
  luv $v22, 0, 0, $v1                                ## L:440  |    144 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:440  |    145 | a2 = load_vec_u8(below, 0); a3 = load_vec_u8(below, 8);
  luv $v20, 0, 16, $s6                               ## L:441  |    146 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:441  |    147 | b0 = load_vec_u8(from, 16);  b1 = load_vec_u8(from, 24);
  luv $v18, 0, 16, $v1                               ## L:442  |    148 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:442  |    149 | b2 = load_vec_u8(below, 16); b3 = load_vec_u8(below, 24);
  .align 3 # inline-ASM                              ## L:445  |      0 | asm(".align 3");
  LABEL_GlowHalo_002A:
  vlt $v24, $v24, $v26                               ## L:447  |      ^ | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  sdv $v11, 8, 0, $fp                                ## L:447  |  **152 | a0 = min(a0, ceiling);                     asm_op("sdv", sumA, 8, 0, swapAt);
  vlt $v23, $v23, $v26                               ## L:448  |      ^ | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:448  |    153 | a1 = min(a1, ceiling);                     asm_op("sdv", sumB, 0, 8, swapAt);
  vlt $v22, $v22, $v26                               ## L:449  |      ^ | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  suv $v09, 0, 0, $s4                                ## L:449  |    154 | a2 = min(a2, ceiling);                     store_vec_u8(bright, to, 0);
  vlt $v21, $v21, $v26                               ## L:450  |      ^ | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  ldv $v11, 8, 8, $fp                                ## L:450  |    155 | a3 = min(a3, ceiling);                     asm_op("ldv", sumA, 8, 8, swapAt);
  vlt $v20, $v20, $v26                               ## L:451  |      ^ | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:451  |    156 | b0 = min(b0, ceiling);                     asm_op("ldv", sumB, 0, 0, swapAt);
  vlt $v19, $v19, $v26                               ## L:452  |      ^ | b1 = min(b1, ceiling);                     from += 32;
  addiu $s6, $s6, 32                                 ## L:452  |    157 | b1 = min(b1, ceiling);                     from += 32;
  vlt $v18, $v18, $v26                               ## L:453  |      ^ | b2 = min(b2, ceiling);                     below += 32;
  addiu $v1, $v1, 32                                 ## L:453  |    158 | b2 = min(b2, ceiling);                     below += 32;
  vlt $v17, $v17, $v26                               ## L:454  |      ^ | b3 = min(b3, ceiling);                     to += 8;
  addiu $s4, $s4, 8                                  ## L:454  |    159 | b3 = min(b3, ceiling);                     to += 8;
  vadd $v16, $v24, $v23                              ## L:455  |      ^ | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  luv $v24, 0, 0, $s6                                ## L:455  |    160 | asm_op("vadd", topA, a0, a1);              a0 = load_vec_u8(from, 0);
  vadd $v14, $v22, $v21                              ## L:456  |      ^ | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  luv $v23, 0, 8, $s6                                ## L:456  |    161 | asm_op("vadd", lowA, a2, a3);              a1 = load_vec_u8(from, 8);
  vadd $v15, $v20, $v19                              ## L:457  |      ^ | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  luv $v22, 0, 0, $v1                                ## L:457  |    162 | asm_op("vadd", topB, b0, b1);              a2 = load_vec_u8(below, 0);
  vadd $v13, $v18, $v17                              ## L:458  |      ^ | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  luv $v21, 0, 8, $v1                                ## L:458  |    163 | asm_op("vadd", lowB, b2, b3);              a3 = load_vec_u8(below, 8);
  vmulu $v29, $v11, $v31.e1                          ## L:459  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  luv $v20, 0, 16, $s6                               ## L:459  |    164 | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);   b0 = load_vec_u8(from, 16);
  vmacu $v12, $v10, $v31.e1                          ## L:460  |      ^ | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  luv $v19, 0, 24, $s6                               ## L:460  |    165 | asm_op("vmacu", mean, sumB, VSHIFT8.y);    b1 = load_vec_u8(from, 24);
  vmacu $v09, $v25, $v31.e0                          ## L:461  |      ^ | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  luv $v18, 0, 16, $v1                               ## L:461  |    166 | asm_op("vmacu", bright, threshold, VSHIFT8.x); b2 = load_vec_u8(below, 16);
  vadd $v11, $v16, $v14                              ## L:462  |      ^ | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  luv $v17, 0, 24, $v1                               ## L:462  |    167 | asm_op("vadd", sumA, topA, lowA);          b3 = load_vec_u8(below, 24);
  vadd $v10, $v15, $v13                              ## L:463  |      ^ | asm_op("vadd", sumB, topB, lowB);
  vaddc $v28, $v28, $v12                             ## L:464  |    168 | asm_op("vaddc", totalLow, totalLow, mean);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s6, $s7, LABEL_GlowHalo_002A                  ## L:466  |      ^ | asm_op("vadd", totalHigh, totalHigh, VZERO);
  vadd $v27, $v27, $v00                              ## L:466  |   *170 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  LABEL_GlowHalo_002B:
  bne $s5, $zero, LABEL_GlowHalo_001E                ## L:466  |    171 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  nop                                                ## L:466  |   *173 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  LABEL_GlowHalo_001D:
  sdv $v11, 8, 0, $fp                                ## L:471  |    174 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  sdv $v10, 0, 8, $fp                                ## L:471  |    175 | asm_op("sdv", sumA, 8, 0, swapAt); asm_op("sdv", sumB, 0, 8, swapAt);
  suv $v09, 0, 0, $s4                                ## L:472  |    176 | store_vec_u8(bright, to, 0);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ldv $v11, 8, 8, $fp                                ## L:474  |    177 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  ldv $v10, 0, 0, $fp                                ## L:474  | ***181 | asm_op("ldv", sumA, 8, 8, swapAt); asm_op("ldv", sumB, 0, 0, swapAt);
  vmulu $v29, $v11, $v31.e1                          ## L:475  |      ^ | asm_op("vmulu", VTEMP, sumA, VSHIFT8.y);
  vmacu $v12, $v10, $v31.e1                          ## L:476  | ***185 | asm_op("vmacu", mean, sumB, VSHIFT8.y);
  vmacu $v09, $v25, $v31.e0                          ## L:477  |    186 | asm_op("vmacu", bright, threshold, VSHIFT8.x);
  suv $v00, 0, 16, $s4                               ## L:478  |      ^ | store_vec_u8(VZERO, to, 16);
  suv $v00, 0, 24, $s4                               ## L:479  |    187 | store_vec_u8(VZERO, to, 24);
  suv $v00, 0, 32, $s4                               ## L:480  |   *189 | store_vec_u8(VZERO, to, 32);
  vaddc $v28, $v28, $v12                             ## L:481  |      ^ | asm_op("vaddc", totalLow, totalLow, mean);
  vadd $v27, $v27, $v00                              ## L:482  |    190 | asm_op("vadd", totalHigh, totalHigh, VZERO);
  suv $v09, 0, 8, $s4                                ## L:483  |      ^ | store_vec_u8(bright, to, 8);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $s2, $t0, $t2                                 ## L:487  |    191 | u32<$s2> end = blocks + haloStride;
  jal BlurAcross                                     ## L:488  |    192 | BlurAcross(at, end); ## Args: $s1, $s2
  or $s1, $zero, $t0                                 ## L:486  |   *194 | u32<$s1> at = blocks;
  addiu $s2, $t2, 65535                              ## L:489  |    195 | end = haloStride - 1;
  LABEL_GlowHalo_002C:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_002C                ## L:44   |    196 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *198 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_002D:
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:59   |    199 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    200 | set_dma_addr_rdram(address);
  mtc0 $s2, COP0_DMA_WRITE                           ## L:61   |  **203 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $sp, $sp, 65535                              ## L:493  |    204 | blockRowsLeft -= 1;
  bne $sp, $zero, LABEL_GlowHalo_001A                ## L:493  |    205 | blockRowsLeft -= 1;
  addu $t1, $t1, $t2                                 ## L:492  |   *207 | haloRow += haloStride;
  LABEL_GlowHalo_001B:
  sqv $v27, 0, 0, $k0                                ## L:496  |    208 | store(totalHigh, here, 0);
  sqv $v28, 0, 16, $k0                               ## L:497  |    209 | store(totalLow, here, 16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addiu $s1, $zero, 31                               ## L:500  |    210 | u32<$s1> rows = 31;
  LABEL_GlowHalo_002E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_002E                ## L:44   |    211 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *213 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_002F:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:59   |    214 | set_dma_addr_rsp(buffer);
  mtc0 $t9, COP0_DMA_RAMADDR                         ## L:60   |    215 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_WRITE                           ## L:61   |  **218 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jal WriteBlackRows                                 ## L:503  |    219 | WriteBlackRows(rows, blocks, haloRow, haloStride); ## Args: $s1, $t0, $t1, $t2
  addiu $s1, $zero, 5                                ## L:502  |   *221 | rows = 5;
  ori $k0, $zero, %lo(WORK)                          ## L:507  |    222 | here = WORK;
  addiu $k0, $k0, 32                                 ## L:508  |    223 | here += 32;
  addiu $t4, $t2, 65504                              ## L:509  |    224 | stride = haloStride - 32;
  sll $t4, $t4, 20                                   ## L:510  |    225 | stride <<= 20;
  LABEL_GlowHalo_0030:
  or $s4, $zero, $t8                                 ## L:512  |    226 | u32<$s4> rows = haloRows;
  sltiu $at, $s4, 65                                 ## L:513  |    227 | if(rows > 64) rows = 64;
  bne $at, $zero, LABEL_GlowHalo_0032                ## L:513  |    228 | if(rows > 64) rows = 64;
  nop                                                ## L:513  |   *230 | if(rows > 64) rows = 64;
  addiu $s4, $zero, 64                               ## L:513  |    231 | if(rows > 64) rows = 64;
  LABEL_GlowHalo_0032:
  subu $t8, $t8, $s4                                 ## L:514  |    232 | haloRows -= rows;
  sll $s5, $s4, 12                                   ## L:515  |    233 | u32<$s5> shape = rows << 12;
  addu $s5, $s5, $t4                                 ## L:516  |    234 | shape += stride;
  addiu $s5, $s5, 61471                              ## L:517  |    235 | shape -= 0xFE1;
  sra $s6, $a3, 16                                   ## L:518  |    236 | s32<$s6> bytesLeft = size >> 16;
  addiu $s6, $s6, 4                                  ## L:519  |    237 | bytesLeft += 4;
  or $t1, $zero, $a1                                 ## L:520  |    238 | haloRow = halo;
  LABEL_GlowHalo_0033:
  ori $at, $zero, 0x8000                             ## L:522  |    239 | u32<$s7> first = shape + 0x8000;
  addu $s7, $s5, $at                                 ## L:522  |    240 | u32<$s7> first = shape + 0x8000;
  LABEL_GlowHalo_0035:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowHalo_0035                ## L:44   |    241 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *243 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowHalo_0036:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |    244 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |    245 | set_dma_addr_rdram(address);
  mtc0 $s7, COP0_DMA_READ                            ## L:53   |  **248 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowHalo_0037:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    249 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_0037                ## L:30   |  **252 | asm("## fence");
  nop                                                ## L:30   |   *254 | asm("## fence");
  LABEL_GlowHalo_0038:
  or $s7, $zero, $k0                                 ## L:525  |    255 | first = here;
  LABEL_GlowHalo_0039:
  sll $s2, $s4, 5                                    ## L:528  |    256 | u32<$s2> end = rows << 5;
  addu $s2, $s2, $s7                                 ## L:529  |    257 | end += first;
  jal BlurDown                                       ## L:530  |    258 | BlurDown(at, end); ## Args: $s1, $s2
  or $s1, $zero, $s7                                 ## L:527  |   *260 | u32<$s1> at = first;
  addiu $s7, $s7, 8                                  ## L:531  |    261 | first += 8;
  addiu $s6, $s6, 65528                              ## L:532  |    262 | bytesLeft -= 8;
  bgtz $s6, LABEL_GlowHalo_003B                      ## L:534  |    263 | if(bytesLeft <= 0) temp = 32;
  subu $v0, $s7, $k0                                 ## L:533  |   *265 | temp = first - here;
  addiu $v0, $zero, 32                               ## L:534  |    266 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003B:
  addiu $at, $zero, 32                               ## L:534  |    267 | if(bytesLeft <= 0) temp = 32;
  bne $v0, $at, LABEL_GlowHalo_0039                  ## L:534  |    268 | if(bytesLeft <= 0) temp = 32;
  nop                                                ## L:534  |   *270 | if(bytesLeft <= 0) temp = 32;
  LABEL_GlowHalo_003A:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:59   |    271 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:60   |    272 | set_dma_addr_rdram(address);
  mtc0 $s5, COP0_DMA_WRITE                           ## L:61   |  **275 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bgtz $s6, LABEL_GlowHalo_0033                      ## L:537  |    276 | haloRow += 32;
  addiu $t1, $t1, 32                                 ## L:537  |   *278 | haloRow += 32;
  LABEL_GlowHalo_0034:
  sll $v0, $t2, 6                                    ## L:539  |    279 | temp = haloStride * 64;
  bne $t8, $zero, LABEL_GlowHalo_0030                ## L:540  |    280 | halo += temp;
  addu $a1, $a1, $v0                                 ## L:540  |   *282 | halo += temp;
  LABEL_GlowHalo_003C:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    283 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowHalo_003C                ## L:30   |  **286 | asm("## fence");
  nop                                                ## L:30   |   *288 | asm("## fence");
  LABEL_GlowHalo_003D:
  j RSPQ_Loop                                        ## L:31   |    289 | }
  nop                                                ## L:31   |   *291 | }
ComposeRow:
  addiu $s2, $s1, 1                                  ## L:566  |      ^ | u32<$s2> green = red + 1;
  addiu $s3, $s1, 2                                  ## L:567  |      2 | u32<$s3> blue = red + 2;
  or $s4, $zero, $s1                                 ## L:568  |      3 | u32<$s4> to = red;
  or $s5, $zero, $t8                                 ## L:569  |      4 | u32<$s5> leftAt = line;
  addiu $s6, $t8, 4                                  ## L:570  |      5 | u32<$s6> rightAt = line + 4;
  or $s7, $zero, $t9                                 ## L:571  |      6 | u32<$s7> lowerAt = below;
  vxor $v01, $v00, $v00.e0                           ## L:115  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v02, $v00, $v00.e0                           ## L:115  |      7 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v03, $v00, $v00.e0                           ## L:115  |      8 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lbv $v03, 0, 0, $s3                                ## L:93   |      9 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s3                                ## L:93   |     10 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s3                                ## L:94   |     11 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s3                               ## L:94   |     12 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 8, 16, $s3                               ## L:99   |     13 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s3                              ## L:99   |     14 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s3                              ## L:100  |     15 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s3                              ## L:100  |     16 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v01, 0, 0, $s1                                ## L:93   |     17 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v01, 2, 4, $s1                                ## L:93   |     18 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v01, 4, 8, $s1                                ## L:94   |     19 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v01, 6, 12, $s1                               ## L:94   |     20 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v01, 8, 16, $s1                               ## L:99   |     21 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v01, 10, 20, $s1                              ## L:99   |     22 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v01, 12, 24, $s1                              ## L:100  |     23 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v01, 14, 28, $s1                              ## L:100  |     24 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 0, 0, $s2                                ## L:93   |     25 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s2                                ## L:93   |     26 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s2                                ## L:94   |     27 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s2                               ## L:94   |     28 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 8, 16, $s2                               ## L:99   |     29 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s2                              ## L:99   |     30 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s2                              ## L:100  |     31 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s2                              ## L:100  |     32 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  luv $v04, 0, 0, $s5                                ## L:576  |     33 | left = load_vec_u8(leftAt, 0);
  luv $v05, 0, 0, $s6                                ## L:577  |     34 | right = load_vec_u8(rightAt, 0);
  addiu $v0, $t7, 15                                 ## L:578  |     35 | u32<$v0> end = count + 15;
  andi $v0, $v0, 65520                               ## L:579  |     36 | end &= 0xFFF0;
  sll $v0, $v0, 1                                    ## L:580  |     37 | end <<= 1;
  addu $v0, $v0, $s4                                 ## L:581  |     38 | end += to;
  .align 3 # inline-ASM                              ## L:584  |      0 | asm(".align 3");
  LABEL_ComposeRow_003E:
  vmudn $v29, $v03, $v25.e1                          ## L:586  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  suv $v10, 0, -8, $s5                               ## L:586  |     39 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, -8);
  vmacf $v29, $v26, $v04.h2                          ## L:587  |      ^ | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v09, $v27, $v05.h2                          ## L:588  |     40 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       second_left(b, blue);
  lbv $v03, 0, 32, $s3                               ## L:105  |      ^ | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 2, 36, $s3                               ## L:105  |     41 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 4, 40, $s3                               ## L:106  |     42 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v03, 6, 44, $s3                               ## L:106  |     43 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v01, $v25.e0                          ## L:589  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  sqv $v11, 0, -16, $s4                              ## L:589  |   **46 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -16);
  vmadm $v29, $v26, $v04.h0                          ## L:590  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      second_right(b, blue);
  lbv $v03, 8, 48, $s3                               ## L:111  |     47 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 10, 52, $s3                              ## L:111  |     48 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 12, 56, $s3                              ## L:112  |     49 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v03, 14, 60, $s3                              ## L:112  |     50 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v07, $v27, $v05.h0                          ## L:591  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       second_left(r, red);
  lbv $v01, 0, 32, $s1                               ## L:105  |     51 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v01, 2, 36, $s1                               ## L:105  |     52 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v01, 4, 40, $s1                               ## L:106  |     53 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v01, 6, 44, $s1                               ## L:106  |     54 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmudn $v29, $v02, $v25.e0                          ## L:592  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            second_right(r, red);
  lbv $v01, 8, 48, $s1                               ## L:111  |     55 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v01, 10, 52, $s1                              ## L:111  |     56 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v01, 12, 56, $s1                              ## L:112  |     57 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v01, 14, 60, $s1                              ## L:112  |     58 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadm $v29, $v26, $v04.h1                          ## L:593  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      second_left(g, green);
  lbv $v02, 0, 32, $s2                               ## L:105  |     59 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 2, 36, $s2                               ## L:105  |     60 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 4, 40, $s2                               ## L:106  |     61 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v02, 6, 44, $s2                               ## L:106  |     62 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadm $v08, $v27, $v05.h1                          ## L:594  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       second_right(g, green);
  lbv $v02, 8, 48, $s2                               ## L:111  |     63 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 10, 52, $s2                              ## L:111  |     64 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 12, 56, $s2                              ## L:112  |     65 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v02, 14, 60, $s2                              ## L:112  |     66 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vlt $v09, $v09, $v24.e5                            ## L:595  |      ^ | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 0);
  luv $v06, 0, 0, $s7                                ## L:595  |     67 | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 0);
  vlt $v07, $v07, $v24.e4                            ## L:596  |      ^ | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 8);
  luv $v05, 0, 8, $s6                                ## L:596  |     68 | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 8);
  vmudm $v29, $v04, $v28.e0                          ## L:597  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  luv $v04, 0, 8, $s5                                ## L:597  |     69 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 8);
  vlt $v08, $v08, $v24.e4                            ## L:598  |      ^ | asm_op("vlt", sumG, sumG, masks.X);               red += 64;
  addiu $s1, $s1, 64                                 ## L:598  |    *71 | asm_op("vlt", sumG, sumG, masks.X);               red += 64;
  vmadm $v10, $v06, $v28.e1                          ## L:599  |      ^ | asm_op("vmadm", moved, lower, step.y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:599  |     72 | asm_op("vmadm", moved, lower, step.y);            green += 64;
  vor $v29, $v09, $v30.e7                            ## L:600  |      ^ | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  addiu $s3, $s3, 64                                 ## L:600  |     73 | VTEMP = sumB | VSHIFT.W;                          blue += 64;
  vmadn $v29, $v07, $v31.e4                          ## L:601  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  addiu $s4, $s4, 32                                 ## L:601  |     74 | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);          to += 32;
  vmadn $v11, $v08, $v30.e1                          ## L:602  |      ^ | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmudn $v29, $v03, $v25.e1                          ## L:604  |     75 | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  suv $v10, 0, 0, $s5                                ## L:604  |      ^ | asm_op("vmudn", VTEMP, b, exposure.y);            store_vec_u8(moved, leftAt, 0);
  vmacf $v29, $v26, $v04.h2                          ## L:605  |     76 | asm_op("vmacf", VTEMP, near, left.zzzzZZZZ);
  vmacf $v09, $v27, $v05.h2                          ## L:606  |     77 | asm_op("vmacf", sumB, far, right.zzzzZZZZ);       first_left(b, blue);
  lbv $v03, 0, 0, $s3                                ## L:93   |      ^ | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s3                                ## L:93   |     78 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s3                                ## L:94   |     79 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s3                               ## L:94   |     80 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v01, $v25.e0                          ## L:607  |      ^ | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  sqv $v11, 0, -32, $s4                              ## L:607  |   **83 | asm_op("vmudn", VTEMP, r, exposure.x);            store(out, to, -32);
  vmadm $v29, $v26, $v04.h0                          ## L:608  |      ^ | asm_op("vmadm", VTEMP, near, left.xxxxXXXX);      first_right(b, blue);
  lbv $v03, 8, 16, $s3                               ## L:99   |     84 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s3                              ## L:99   |     85 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s3                              ## L:100  |     86 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s3                              ## L:100  |     87 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v07, $v27, $v05.h0                          ## L:609  |      ^ | asm_op("vmadm", sumR, far, right.xxxxXXXX);       first_left(r, red);
  lbv $v01, 0, 0, $s1                                ## L:93   |     88 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v01, 2, 4, $s1                                ## L:93   |     89 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v01, 4, 8, $s1                                ## L:94   |     90 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v01, 6, 12, $s1                               ## L:94   |     91 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmudn $v29, $v02, $v25.e0                          ## L:610  |      ^ | asm_op("vmudn", VTEMP, g, exposure.x);            first_right(r, red);
  lbv $v01, 8, 16, $s1                               ## L:99   |     92 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v01, 10, 20, $s1                              ## L:99   |     93 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v01, 12, 24, $s1                              ## L:100  |     94 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v01, 14, 28, $s1                              ## L:100  |     95 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadm $v29, $v26, $v04.h1                          ## L:611  |      ^ | asm_op("vmadm", VTEMP, near, left.yyyyYYYY);      first_left(g, green);
  lbv $v02, 0, 0, $s2                                ## L:93   |     96 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s2                                ## L:93   |     97 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s2                                ## L:94   |     98 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s2                               ## L:94   |     99 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadm $v08, $v27, $v05.h1                          ## L:612  |      ^ | asm_op("vmadm", sumG, far, right.yyyyYYYY);       first_right(g, green);
  lbv $v02, 8, 16, $s2                               ## L:99   |    100 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s2                              ## L:99   |    101 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s2                              ## L:100  |    102 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s2                              ## L:100  |    103 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vlt $v09, $v09, $v24.e5                            ## L:613  |      ^ | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 8);
  luv $v06, 0, 8, $s7                                ## L:613  |    104 | asm_op("vlt", sumB, sumB, masks.Y);               lower = load_vec_u8(lowerAt, 8);
  vlt $v07, $v07, $v24.e4                            ## L:614  |      ^ | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 16);
  luv $v05, 0, 16, $s6                               ## L:614  |    105 | asm_op("vlt", sumR, sumR, masks.X);               right = load_vec_u8(rightAt, 16);
  vmudm $v29, $v04, $v28.e0                          ## L:615  |      ^ | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  luv $v04, 0, 16, $s5                               ## L:615  |    106 | asm_op("vmudm", VTEMP, left, step.x);             left = load_vec_u8(leftAt, 16);
  vlt $v08, $v08, $v24.e4                            ## L:616  |      ^ | asm_op("vlt", sumG, sumG, masks.X);               leftAt += 16;
  addiu $s5, $s5, 16                                 ## L:616  |   *108 | asm_op("vlt", sumG, sumG, masks.X);               leftAt += 16;
  vmadm $v10, $v06, $v28.e1                          ## L:617  |      ^ | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  addiu $s6, $s6, 16                                 ## L:617  |    109 | asm_op("vmadm", moved, lower, step.y);            rightAt += 16;
  vor $v29, $v09, $v30.e7                            ## L:618  |      ^ | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  addiu $s7, $s7, 16                                 ## L:618  |    110 | VTEMP = sumB | VSHIFT.W;                          lowerAt += 16;
  vmadn $v29, $v07, $v31.e4                          ## L:619  |      ^ | asm_op("vmadn", VTEMP, sumR, VSHIFT8.X);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $s4, $v0, LABEL_ComposeRow_003E                ## L:621  |    111 | asm_op("vmadn", out, sumG, VSHIFT.y);
  vmadn $v11, $v08, $v30.e1                          ## L:621  |   *113 | asm_op("vmadn", out, sumG, VSHIFT.y);
  LABEL_ComposeRow_003F:
  suv $v10, 0, -8, $s5                               ## L:625  |    114 | store_vec_u8(moved, leftAt, -8);
  luv $v06, 0, 0, $s7                                ## L:626  |    115 | lower = load_vec_u8(lowerAt, 0);
  vmudm $v29, $v04, $v28.e0                          ## L:627  |      ^ | asm_op("vmudm", VTEMP, left, step.x);
  vmadm $v10, $v06, $v28.e1                          ## L:628  | ***119 | asm_op("vmadm", moved, lower, step.y);
  sqv $v11, 0, -16, $s4                              ## L:629  |      ^ | store(out, to, -16);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  jr $ra                                             ## L:632  |    120 | }
  suv $v10, 0, 0, $s5                                ## L:631  | ***124 | store_vec_u8(moved, leftAt, 0);
GlowCompose:
  lw $v1, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  ori $k0, $zero, %lo(WORK)                          ## L:648  |      2 | u32<$k0> here = WORK;
  srl $t6, $a3, 16                                   ## L:656  |      3 | u32<$t6> haloStride = size >> 16;
  addiu $t8, $k0, 2608                               ## L:658  |      4 | u32<$t8> line = here + 2608;
  addiu $t9, $t8, 352                                ## L:659  |      5 | u32<$t9> below = line + 352;
  or $sp, $zero, $zero                               ## L:660  |      6 | u32<$sp> sourceAt = 0;
  ori $at, $zero, %lo(MASKS)                         ## L:662  |      7 | vec16<$v24> masks = load(MASKS);
  lqv $v24, 0, 0, $at                                ## L:662  |      8 | vec16<$v24> masks = load(MASKS);
  ori $at, $zero, %lo(RAMP)                          ## L:665  |      9 | vec16<$v27> far = load(RAMP);
  lqv $v27, 0, 0, $at                                ## L:665  |     10 | vec16<$v27> far = load(RAMP);
  addiu $t6, $t6, 35                                 ## L:667  |     11 | haloStride += 35;
  andi $t6, $t6, 65504                               ## L:668  |     12 | haloStride &= 0xFFE0;
  addiu $k0, $k0, 16                                 ## L:669  |     13 | here += 16;
  sll $v0, $a1, 7                                    ## L:670  |     14 | temp = target << 7;
  bgez $v0, LABEL_GlowCompose_0040                   ## L:671  |     15 | if(temp < 0) {
  lw $s0, %lo(RSPQ_DMEM_BUFFER) - 8($gp)
  addiu $k0, $k0, 48                                 ## L:672  |     18 | here += 48;
  addiu $sp, $zero, 400                              ## L:673  |     19 | sourceAt = 400;
  LABEL_GlowCompose_0040:
  addiu $k1, $k0, 1296                               ## L:675  |     20 | there = here + 1296;
  sra $v0, $v1, 16                                   ## L:677  |     21 | temp = gains >> 16;
  mtc2 $v0, $v25.e0                                  ## L:681  |     22 | exposure.x = temp;
  sll $v0, $v0, 1                                    ## L:682  |     23 | temp <<= 1;
  mtc2 $v0, $v25.e1                                  ## L:683  |    *25 | exposure.y = temp;
  mtc2 $v1, $v26.e0                                  ## L:684  |     26 | near.x = gains;
  vmudl $v27, $v27, $v26.e0                          ## L:685  |  ***30 | asm_op("vmudl", far, far, near.x);
  vmudl $v26, $v26, $v31.e1                          ## L:686  |     31 | asm_op("vmudl", near, near, VSHIFT8.y);
  vor $v26, $v00, $v26.e0                            ## L:687  |  ***35 | near = VZERO | near.x;
  vsubc $v26, $v26, $v27                             ## L:688  |  ***39 | asm_op("vsubc", near, near, far);
  vmudn $v29, $v00, $v00                             ## L:80   |     40 | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:81   |     41 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  ComposeStrip:
  beq $sp, $zero, LABEL_GlowCompose_0041             ## L:693  |      ^ | if(sourceAt != 0) count = 192;
  addiu $t7, $zero, 320                              ## L:692  |    *43 | count = 320;
  addiu $t7, $zero, 192                              ## L:693  |     44 | if(sourceAt != 0) count = 192;
  LABEL_GlowCompose_0041:
  sra $v0, $a3, 16                                   ## L:694  |     45 | temp = size >> 16;
  sltu $at, $v0, $t7                                 ## L:695  |     46 | if(count > temp) count = temp;
  beq $at, $zero, LABEL_GlowCompose_0042             ## L:695  |     47 | if(count > temp) count = temp;
  nop                                                ## L:695  |    *49 | if(count > temp) count = temp;
  or $t7, $zero, $v0                                 ## L:695  |     50 | if(count > temp) count = temp;
  LABEL_GlowCompose_0042:
  sll $v0, $t7, 16                                   ## L:696  |     51 | temp = count << 16;
  subu $a3, $a3, $v0                                 ## L:697  |     52 | size -= temp;
  andi $t0, $a3, 65535                               ## L:698  |     53 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:699  |     54 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:700  |     55 | written = target;
  or $t5, $zero, $s0                                 ## L:701  |     56 | haloRow = halo;
  sll $t4, $t7, 1                                    ## L:702  |     57 | targetShape = count << 1;
  sll $t3, $t7, 2                                    ## L:703  |     58 | sourceShape = count << 2;
  addu $s0, $s0, $t7                                 ## L:704  |     59 | halo += count;
  addu $a1, $a1, $t4                                 ## L:705  |     60 | target += targetShape;
  addu $a0, $a0, $t3                                 ## L:706  |     61 | source += sourceShape;
  addiu $t4, $t4, 65535                              ## L:707  |     62 | targetShape -= 1;
  addiu $t3, $t3, 65535                              ## L:708  |     63 | sourceShape -= 1;
  addu $s1, $k0, $sp                                 ## L:710  |     64 | u32<$s1> buffer = here + sourceAt;
  LABEL_GlowCompose_0043:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0043             ## L:44   |     65 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *67 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0044:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |     68 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |     69 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:53   |   **72 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  beq $sp, $zero, LABEL_GlowCompose_0045             ## L:713  |     73 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:713  |    *75 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_GlowCompose_0046:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0046             ## L:44   |     76 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *78 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0047:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:51   |     79 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:52   |     80 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |   **83 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0045:
  sll $v0, $v1, 16                                   ## L:637  |     84 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0048             ## L:638  |     85 | if(temp != 0) {
  nop                                                ## L:638  |    *87 | if(temp != 0) {
  addiu $s1, $t7, 3                                  ## L:639  |     88 | u32<$s1> shape = count + 3;
  LABEL_GlowCompose_0049:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0049             ## L:44   |     89 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |    *91 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_004A:
  mtc0 $t8, COP0_DMA_SPADDR                          ## L:51   |     92 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |     93 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |   **96 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:641  |     97 | haloRow += haloStride;
  LABEL_GlowCompose_0048:
  sll $v0, $v1, 16                                   ## L:637  |     98 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_004B             ## L:638  |     99 | if(temp != 0) {
  nop                                                ## L:638  |   *101 | if(temp != 0) {
  addiu $s1, $t7, 3                                  ## L:639  |    102 | u32<$s1> shape = count + 3;
  LABEL_GlowCompose_004C:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_004C             ## L:44   |    103 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *105 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_004D:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    106 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    107 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **110 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:641  |    111 | haloRow += haloStride;
  LABEL_GlowCompose_004B:
  ori $fp, $zero, %lo(STEPS)                         ## L:716  |    112 | stepAt = STEPS;
  LABEL_GlowCompose_004E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    113 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_004E             ## L:30   |  **116 | asm("## fence");
  nop                                                ## L:30   |   *118 | asm("## fence");
  LABEL_GlowCompose_004F:
  j FetchNextRow                                     ## L:718  |    119 | goto FetchNextRow;
  nop                                                ## L:718  |   *121 | goto FetchNextRow;
  NextRow:
  andi $v0, $fp, 12                                  ## L:721  |    122 | temp = stepAt & 12;
  bne $v0, $zero, LABEL_GlowCompose_0054             ## L:722  |    123 | if(temp == 0) {
  nop                                                ## L:722  |   *125 | if(temp == 0) {
  or $v0, $zero, $t8                                 ## L:724  |    126 | temp = line;
  or $t8, $zero, $t9                                 ## L:725  |    127 | line = below;
  or $t9, $zero, $v0                                 ## L:726  |    128 | below = temp;
  sll $v0, $v1, 16                                   ## L:637  |    129 | temp = gains << 16;
  beq $v0, $zero, LABEL_GlowCompose_0054             ## L:638  |    130 | if(temp != 0) {
  ori $fp, $zero, %lo(STEPS)                         ## L:727  |   *132 | stepAt = STEPS;
  addiu $s1, $t7, 3                                  ## L:639  |    133 | u32<$s1> shape = count + 3;
  LABEL_GlowCompose_0052:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0052             ## L:44   |    134 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *136 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0053:
  mtc0 $t9, COP0_DMA_SPADDR                          ## L:51   |    137 | set_dma_addr_rsp(buffer);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:52   |    138 | set_dma_addr_rdram(address);
  mtc0 $s1, COP0_DMA_READ                            ## L:53   |  **141 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  addu $t5, $t5, $t6                                 ## L:641  |    142 | haloRow += haloStride;
  LABEL_GlowCompose_0054:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |   *144 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0054             ## L:30   |  **147 | asm("## fence");
  nop                                                ## L:30   |   *149 | asm("## fence");
  LABEL_GlowCompose_0055:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    150 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:60   |    151 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:61   |  **154 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  andi $v0, $a2, 65535                               ## L:732  |    155 | temp = strides & 0xFFFF;
  addu $t2, $t2, $v0                                 ## L:733  |    156 | written += temp;
  FetchNextRow:
  llv $v28, 0, 0, $fp                                ## L:736  |    157 | asm_op("llv", step, 0, 0, stepAt);
  addiu $t0, $t0, 65535                              ## L:738  |    158 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_GlowCompose_0056             ## L:739  |    159 | if(rowsLeft != 0) {
  addiu $fp, $fp, 4                                  ## L:737  |   *161 | stepAt += 4;
  srl $s1, $a2, 16                                   ## L:740  |    162 | u32<$s1> buffer = strides >> 16;
  addu $t1, $t1, $s1                                 ## L:741  |    163 | nextSource += buffer;
  addu $s1, $k1, $sp                                 ## L:742  |    164 | buffer = there + sourceAt;
  LABEL_GlowCompose_0057:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_0057             ## L:44   |    165 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *167 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0058:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:51   |    168 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:52   |    169 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:53   |  **172 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_0056:
  sra $v0, $v1, 23                                   ## L:746  |    173 | temp = gains >> 23;
  bne $v0, $zero, LABEL_GlowCompose_0059             ## L:747  |    174 | if(temp == 0) {
  nop                                                ## L:747  |   *176 | if(temp == 0) {
  addu $s1, $k0, $sp                                 ## L:748  |    177 | u32<$s1> from = here + sourceAt;
  jal ClampSpan                                      ## L:750  |    178 | ClampSpan(from, end); ## Args: $s1, $s2
  addu $s2, $s1, $t3                                 ## L:749  |   *180 | u32<$s2> end = from + sourceShape;
  LABEL_GlowCompose_0059:
  jal ComposeRow                                     ## L:754  |    181 | ComposeRow(red, count, line, below); ## Args: $s1, $t7, $t8, $t9
  addu $s1, $k0, $sp                                 ## L:753  |   *183 | u32<$s1> red = here + sourceAt;
  beq $sp, $zero, LABEL_GlowCompose_005A             ## L:756  |    184 | if(sourceAt != 0) {
  nop                                                ## L:756  |   *186 | if(sourceAt != 0) {
  andi $s2, $a2, 65535                               ## L:757  |    187 | u32<$s2> at = strides & 0xFFFF;
  beq $t0, $zero, LABEL_GlowCompose_005B             ## L:759  |    188 | if(rowsLeft != 0) queue_read(there, at, targetShape);
  addu $s2, $s2, $t2                                 ## L:758  |   *190 | at += written;
  LABEL_GlowCompose_005C:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_005C             ## L:44   |    191 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *193 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_005D:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:51   |    194 | set_dma_addr_rsp(buffer);
  mtc0 $s2, COP0_DMA_RAMADDR                         ## L:52   |    195 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:53   |  **198 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  LABEL_GlowCompose_005B:
  or $s2, $zero, $k0                                 ## L:761  |    199 | at = here;
  jal AddLight                                       ## L:762  |    200 | AddLight(light, at, count); ## Args: $s1, $s2, $t7
  addu $s1, $k0, $sp                                 ## L:760  |   *202 | u32<$s1> light = here + sourceAt;
  LABEL_GlowCompose_005A:
  or $v0, $zero, $k0                                 ## L:764  |    203 | temp = here;
  or $k0, $zero, $k1                                 ## L:765  |    204 | here = there;
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $t0, $zero, NextRow                            ## L:768  |    205 | if(rowsLeft != 0) goto NextRow;
  or $k1, $zero, $v0                                 ## L:767  |   *207 | there = temp;
  LABEL_GlowCompose_005F:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:44   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowCompose_005F             ## L:44   |    208 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:44   |   *210 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowCompose_0060:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:59   |    211 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:60   |    212 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:61   |  **215 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:771  |    216 | temp = size >> 16;
  bne $v0, $zero, ComposeStrip                       ## L:772  |    217 | if(temp != 0) goto ComposeStrip;
  nop                                                ## L:772  |   *219 | if(temp != 0) goto ComposeStrip;
  LABEL_GlowCompose_0062:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:36   |    220 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:30   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowCompose_0062             ## L:30   |  **223 | asm("## fence");
  nop                                                ## L:30   |   *225 | asm("## fence");
  LABEL_GlowCompose_0063:
  j RSPQ_Loop                                        ## L:31   |    226 | }
  nop                                                ## L:31   |   *228 | }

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