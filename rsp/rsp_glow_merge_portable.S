## rspasm stamp: source=fe9d212a assembly=1261bbff
## Auto-generated file, transpiled with RSPL
#define PORTABLE 1
#define LEAD_IN 64
#define SLOT_BYTES 1600
#define SUBTRACT_TO_SIGN 7
#define QUARTER_TO_SIGN 6
#define STRIP_PIXELS 320
#define SECOND_ROW_AT 768
#define EVEN_LIGHT_AT 1472
#define ODD_LIGHT_APART 704
#define SOURCE_ROW_AT 2816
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
    RSPQ_DefineCommand GlowConvert, 16
    RSPQ_DefineCommand GlowClamp, 16
    RSPQ_DefineCommand GlowMerge, 16
    RSPQ_DefineCommand GlowUpsample, 20
    RSPQ_DefineCommand GlowConvert565, 16
    RSPQ_DefineCommand GlowReduceDepth, 16
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

    .align 4
    CEILING_LANES: .half 8064, 8064, 8064, 32640, 8064, 8064, 8064, 32640
    .align 4
    MASKS: .half 65534, 15420, 63420, 31711, 31, 65504, 63, 65534
    .align 4
    MERGE_CONSTANTS: .half 256, 16384, 512, 63551, 65473, 65535, 32799, 63488
    .align 4
    CONVERT_CONSTANTS: .half 32736, 255, 0, 0, 0, 0, 0, 0
    .align 4
    RED_BLUE_PLACES: .half 2048, 512, 2048, 512, 2048, 512, 2048, 512
    .align 4
    GREEN_PLACES: .half 64, 16384, 64, 16384, 64, 16384, 64, 16384
    .align 4
    BYTE_OFFSETS: .half 2048, 16640, 2048, 16640, 2048, 16640, 2048, 16640

.bss
  TEMP_STATE_MEM_START:
    .align 4
    SLOTS: .ds.b 3200
    .align 2
    STRIP_WIDTH: .ds.b 4
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

ClampSpan:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:148  |      ^ | vec16 ceiling = load(CEILING_LANES);
  lqv $v01, 0, 0, $at                                ## L:148  |      2 | vec16 ceiling = load(CEILING_LANES);
  .align 3 # inline-ASM                              ## L:150  |      0 | asm(".align 3");
  LABEL_ClampSpan_0001:
  luv $v02, 0, 0, $s1                                ## L:152  |      3 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v03, 0, 8, $s1                                ## L:152  |      4 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v04, 0, 16, $s1                               ## L:153  |      5 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v05, 0, 24, $s1                               ## L:153  |      6 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v06, 0, 32, $s1                               ## L:154  |      7 | e = load_vec_u8(from, 32); a = min(a, ceiling);
  vlt $v02, $v02, $v01                               ## L:154  |      ^ | e = load_vec_u8(from, 32); a = min(a, ceiling);
  luv $v07, 0, 40, $s1                               ## L:155  |      8 | f = load_vec_u8(from, 40); b = min(b, ceiling);
  vlt $v03, $v03, $v01                               ## L:155  |      ^ | f = load_vec_u8(from, 40); b = min(b, ceiling);
  luv $v08, 0, 48, $s1                               ## L:156  |      9 | g = load_vec_u8(from, 48); c = min(c, ceiling);
  vlt $v04, $v04, $v01                               ## L:156  |      ^ | g = load_vec_u8(from, 48); c = min(c, ceiling);
  luv $v09, 0, 56, $s1                               ## L:157  |     10 | h = load_vec_u8(from, 56); d = min(d, ceiling);
  vlt $v05, $v05, $v01                               ## L:157  |      ^ | h = load_vec_u8(from, 56); d = min(d, ceiling);
  addiu $s1, $s1, 64                                 ## L:158  |     11 | from += 64;                e = min(e, ceiling);
  vlt $v06, $v06, $v01                               ## L:158  |      ^ | from += 64;                e = min(e, ceiling);
  subu $v0, $s2, $s1                                 ## L:159  |     12 | temp = end - from;         f = min(f, ceiling);
  vlt $v07, $v07, $v01                               ## L:159  |      ^ | temp = end - from;         f = min(f, ceiling);
  suv $v02, 0, -64, $s1                              ## L:160  |     13 | store_vec_u8(a, from, -64); g = min(g, ceiling);
  vlt $v08, $v08, $v01                               ## L:160  |      ^ | store_vec_u8(a, from, -64); g = min(g, ceiling);
  suv $v03, 0, -56, $s1                              ## L:161  |     14 | store_vec_u8(b, from, -56); h = min(h, ceiling);
  vlt $v09, $v09, $v01                               ## L:161  |      ^ | store_vec_u8(b, from, -56); h = min(h, ceiling);
  suv $v04, 0, -48, $s1                              ## L:162  |     15 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v05, 0, -40, $s1                              ## L:162  |     16 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v06, 0, -32, $s1                              ## L:163  |     17 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v07, 0, -24, $s1                              ## L:163  |     18 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v08, 0, -16, $s1                              ## L:164  |     19 | store_vec_u8(g, from, -16);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_ClampSpan_0001                     ## L:166  |     20 | store_vec_u8(h, from, -8);
  suv $v09, 0, -8, $s1                               ## L:166  |    *22 | store_vec_u8(h, from, -8);
  LABEL_ClampSpan_0002:
  jr $ra                                             ## L:167  |     23 | } while(temp > 0)
  nop                                                ## L:167  |    *25 | } while(temp > 0)
AddLight:
  ori $at, $zero, %lo(MASKS)                         ## L:178  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:178  |      2 | vec16 masks = load(MASKS);
  lqv $v02, 0, 0, $s2                                ## L:180  |      3 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v06, 0, 0, $s1                                ## L:180  |      4 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v03, 0, 16, $s2                               ## L:181  |      5 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v07, 0, 16, $s1                               ## L:181  |      6 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v04, 0, 32, $s2                               ## L:182  |      7 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v08, 0, 32, $s1                               ## L:182  |      8 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v05, 0, 48, $s2                               ## L:183  |      9 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v09, 0, 48, $s1                               ## L:183  |     10 | sceneD = load(at, 48); d = load(light, 48);
  addiu $s3, $t7, 31                                 ## L:184  |     11 | u32<$s3> end = count + 31;
  andi $s3, $s3, 65504                               ## L:185  |     12 | end &= 0xFFE0;
  sll $s3, $s3, 1                                    ## L:186  |     13 | end <<= 1;
  addu $s3, $s3, $s2                                 ## L:187  |     14 | end += at;
  .align 3 # inline-ASM                              ## L:189  |      0 | asm(".align 3");
  LABEL_AddLight_0003:
  vxor $v10, $v02, $v06.v                            ## L:191  |      ^ | fitsA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v14, 0, -64, $s2                              ## L:191  |     15 | fitsA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v11, $v03, $v07.v                            ## L:192  |      ^ | fitsB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v15, 0, -48, $s2                              ## L:192  |     16 | fitsB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v12, $v04, $v08.v                            ## L:193  |      ^ | fitsC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v16, 0, -32, $s2                              ## L:193  |     17 | fitsC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v13, $v05, $v09.v                            ## L:194  |      ^ | fitsD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v17, 0, -16, $s2                              ## L:194  |     18 | fitsD = sceneD ^ d;                        store(outD, at, -16);
  vand $v10, $v10, $v01.e2                           ## L:195  |      ^ | fitsA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:195  |     19 | fitsA &= masks.z;                          at += 64;
  vand $v11, $v11, $v01.e2                           ## L:196  |      ^ | fitsB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:196  |     20 | fitsB &= masks.z;                          light += 64;
  vand $v12, $v12, $v01.e2                           ## L:197  |      ^ | fitsC &= masks.z;
  vand $v13, $v13, $v01.e2                           ## L:198  |     21 | fitsD &= masks.z;
  vand $v29, $v02, $v06.v                            ## L:199  |     22 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vmadl $v10, $v10, $v31.e0                          ## L:199  |     23 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vand $v29, $v03, $v07.v                            ## L:200  |     24 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vmadl $v11, $v11, $v31.e0                          ## L:200  |     25 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vand $v29, $v04, $v08.v                            ## L:201  |     26 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:201  |     27 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vand $v29, $v05, $v09.v                            ## L:202  |     28 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vmadl $v13, $v13, $v31.e0                          ## L:202  |     29 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vnor $v10, $v10, $v01.e3                           ## L:204  |     30 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v11, $v11, $v01.e3                           ## L:204  |     31 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v12, $v12, $v01.e3                           ## L:205  |     32 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vnor $v13, $v13, $v01.e3                           ## L:205  |     33 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vmudl $v10, $v10, $v31.e3                          ## L:206  |     34 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v11, $v11, $v31.e3                          ## L:206  |     35 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:207  |     36 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudl $v13, $v13, $v31.e3                          ## L:207  |     37 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudn $v10, $v10, $v01.e4                          ## L:208  |     38 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v11, $v11, $v01.e4                          ## L:208  |     39 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v12, $v12, $v01.e4                          ## L:209  |     40 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vmudn $v13, $v13, $v01.e4                          ## L:209  |     41 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vnand $v14, $v06, $v10                             ## L:211  |     42 | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  lqv $v06, 0, 0, $s1                                ## L:211  |      ^ | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  vnand $v15, $v07, $v11                             ## L:212  |     43 | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  lqv $v07, 0, 16, $s1                               ## L:212  |      ^ | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  vnand $v16, $v08, $v12                             ## L:213  |     44 | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  lqv $v08, 0, 32, $s1                               ## L:213  |      ^ | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  vnand $v17, $v09, $v13                             ## L:214  |     45 | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  lqv $v09, 0, 48, $s1                               ## L:214  |      ^ | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  vsubc $v14, $v14, $v02                             ## L:215  |     46 | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  lqv $v02, 0, 0, $s2                                ## L:215  |      ^ | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  vsubc $v15, $v15, $v03                             ## L:216  |     47 | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  lqv $v03, 0, 16, $s2                               ## L:216  |      ^ | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  vsubc $v16, $v16, $v04                             ## L:217  |     48 | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  lqv $v04, 0, 32, $s2                               ## L:217  |      ^ | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  vsubc $v17, $v17, $v05                             ## L:218  |     49 | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  lqv $v05, 0, 48, $s2                               ## L:218  |      ^ | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  vnand $v14, $v14, $v10                             ## L:219  |     50 | asm_op("vnand", outA, outA, fitsA);
  vnand $v15, $v15, $v11                             ## L:220  |     51 | asm_op("vnand", outB, outB, fitsB);
  vnand $v16, $v16, $v12                             ## L:221  |     52 | asm_op("vnand", outC, outC, fitsC);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_AddLight_0003                  ## L:223  |      ^ | asm_op("vnand", outD, outD, fitsD);
  vnand $v17, $v17, $v13                             ## L:223  |    *54 | asm_op("vnand", outD, outD, fitsD);
  LABEL_AddLight_0004:
  sqv $v14, 0, -64, $s2                              ## L:225  |     55 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  sqv $v15, 0, -48, $s2                              ## L:225  |     56 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  sqv $v16, 0, -32, $s2                              ## L:225  |     57 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  jr $ra                                             ## L:228  |     58 | }
  sqv $v17, 0, -16, $s2                              ## L:227  |    *60 | store(outD, at, -16);
InvertScene:
  or $s1, $zero, $k0                                 ## L:256  |      ^ | u32 from = here;
  sll $s2, $t7, 1                                    ## L:257  |      2 | u32 end = count << 1;
  addu $s2, $s2, $k0                                 ## L:258  |      3 | end += here;
  ori $at, $zero, %lo(MASKS)                         ## L:259  |      4 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:259  |      5 | vec16 masks = load(MASKS);
  LABEL_InvertScene_0005:
  lqv $v02, 0, 0, $s1                                ## L:262  |      6 | a = load(from, 0);  b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:262  |      7 | a = load(from, 0);  b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:263  |      8 | c = load(from, 32); d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:263  |    *10 | c = load(from, 32); d = load(from, 48);
  vxor $v02, $v02, $v01.e0                           ## L:264  |      ^ | a ^= masks.x;       from += 64;
  addiu $s1, $s1, 64                                 ## L:264  |     11 | a ^= masks.x;       from += 64;
  vxor $v03, $v03, $v01.e0                           ## L:265  |      ^ | b ^= masks.x;       temp = end - from;
  subu $v0, $s2, $s1                                 ## L:265  |     12 | b ^= masks.x;       temp = end - from;
  vxor $v04, $v04, $v01.e0                           ## L:266  |      ^ | c ^= masks.x;       d ^= masks.x;
  vxor $v05, $v05, $v01.e0                           ## L:266  |    *14 | c ^= masks.x;       d ^= masks.x;
  sqv $v02, 0, -64, $s1                              ## L:267  |      ^ | store(a, from, -64); store(b, from, -48);
  sqv $v03, 0, -48, $s1                              ## L:267  |     15 | store(a, from, -64); store(b, from, -48);
  sqv $v04, 0, -32, $s1                              ## L:268  |     16 | store(c, from, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_InvertScene_0005                   ## L:270  |     17 | store(d, from, -16);
  sqv $v05, 0, -16, $s1                              ## L:270  |    *19 | store(d, from, -16);
  LABEL_InvertScene_0006:
  jr $ra                                             ## L:271  |     20 | } while(temp > 0)
  nop                                                ## L:271  |    *22 | } while(temp > 0)
QuarterLayer:
  addu $s1, $k0, $s0                                 ## L:298  |      ^ | u32<$s1> from = here + sourceAt;
  sll $s2, $t7, 2                                    ## L:299  |      2 | u32<$s2> end = count << 2;
  or $s3, $zero, $ra                                 ## L:300  |      3 | u32<$s3> caller = RA;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  jal ClampSpan                                      ## L:303  |      4 | ClampSpan(from, end); ## Args: $s1, $s2
  addu $s2, $s2, $s1                                 ## L:302  |     *6 | end += from;
  addu $s1, $k0, $s0                                 ## L:304  |      7 | from = here + sourceAt;
  ori $at, $zero, %lo(MASKS)                         ## L:305  |      8 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:305  |      9 | vec16 masks = load(MASKS);
  LABEL_QuarterLayer_0007:
  lqv $v02, 0, 0, $s1                                ## L:308  |     10 | a = load(from, 0);  b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:308  |     11 | a = load(from, 0);  b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:309  |     12 | c = load(from, 32); d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:309  |    *14 | c = load(from, 32); d = load(from, 48);
  vand $v02, $v02, $v01.e1                           ## L:310  |      ^ | a &= masks.y;       from += 64;
  addiu $s1, $s1, 64                                 ## L:310  |     15 | a &= masks.y;       from += 64;
  vand $v03, $v03, $v01.e1                           ## L:311  |      ^ | b &= masks.y;       temp = end - from;
  subu $v0, $s2, $s1                                 ## L:311  |     16 | b &= masks.y;       temp = end - from;
  vand $v04, $v04, $v01.e1                           ## L:312  |      ^ | c &= masks.y;       d &= masks.y;
  vand $v05, $v05, $v01.e1                           ## L:312  |    *18 | c &= masks.y;       d &= masks.y;
  vmudl $v02, $v02, $v31.e1                          ## L:313  |     19 | asm_op("vmudl", a, a, VSHIFT8.y); asm_op("vmudl", b, b, VSHIFT8.y);
  vmudl $v03, $v03, $v31.e1                          ## L:313  |     20 | asm_op("vmudl", a, a, VSHIFT8.y); asm_op("vmudl", b, b, VSHIFT8.y);
  vmudl $v04, $v04, $v31.e1                          ## L:314  |     21 | asm_op("vmudl", c, c, VSHIFT8.y); asm_op("vmudl", d, d, VSHIFT8.y);
  vmudl $v05, $v05, $v31.e1                          ## L:314  |    *23 | asm_op("vmudl", c, c, VSHIFT8.y); asm_op("vmudl", d, d, VSHIFT8.y);
  sqv $v02, 0, -64, $s1                              ## L:315  |      ^ | store(a, from, -64); store(b, from, -48);
  sqv $v03, 0, -48, $s1                              ## L:315  |     24 | store(a, from, -64); store(b, from, -48);
  sqv $v04, 0, -32, $s1                              ## L:316  |     25 | store(c, from, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_QuarterLayer_0007                  ## L:318  |     26 | store(d, from, -16);
  sqv $v05, 0, -16, $s1                              ## L:318  |    *28 | store(d, from, -16);
  LABEL_QuarterLayer_0008:
  j $s3                                              ## L:320  |     29 | goto caller;
  nop                                                ## L:320  |    *31 | goto caller;
WalkInPlace:
  or $s0, $zero, $zero                               ## L:363  |      ^ | sourceAt = 0;
Walk:
  vmudn $v29, $v00, $v00                             ## L:98   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:99   |      2 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  ori $k0, $zero, %lo(SLOTS)                         ## L:390  |      ^ | here = SLOTS;
  addiu $k0, $k0, 64                                 ## L:391  |      3 | here += 64;
  addiu $k1, $k0, 1600                               ## L:392  |      4 | there = here + 1600;
  Strip:
  srl $s1, $fp, 16                                   ## L:396  |      5 | u32 capacity = layout >> 16;
  srl $s2, $a3, 16                                   ## L:397  |      6 | u32 width = size >> 16;
  sltu $at, $s1, $s2                                 ## L:398  |      7 | if(width > capacity) width = capacity;
  beq $at, $zero, LABEL_Walk_0009                    ## L:398  |      8 | if(width > capacity) width = capacity;
  nop                                                ## L:398  |    *10 | if(width > capacity) width = capacity;
  or $s2, $zero, $s1                                 ## L:398  |     11 | if(width > capacity) width = capacity;
  LABEL_Walk_0009:
  sll $v0, $s2, 16                                   ## L:399  |     12 | temp = width << 16;
  subu $a3, $a3, $v0                                 ## L:400  |     13 | size -= temp;
  andi $t0, $a3, 65535                               ## L:401  |     14 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:402  |     15 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:403  |     16 | written = target;
  srl $s3, $a2, 16                                   ## L:406  |     17 | u32 sourceStride = strides >> 16;
  sllv $s4, $s2, $fp                                 ## L:407  |     18 | u32 bytes = width << layout;
  addu $a0, $a0, $s4                                 ## L:408  |     19 | source += bytes;
  subu $t3, $s3, $s4                                 ## L:409  |     20 | sourceShape = sourceStride - bytes;
  sll $t3, $t3, 20                                   ## L:410  |     21 | sourceShape <<= 20;
  addiu $s4, $s4, 61439                              ## L:411  |     22 | bytes -= 0x1001;
  addu $t3, $t3, $s4                                 ## L:412  |     23 | sourceShape += bytes;
  andi $s5, $a2, 65535                               ## L:414  |     24 | u32 targetStride = strides & 0xFFFF;
  srl $s4, $fp, 8                                    ## L:415  |     25 | bytes = layout >> 8;
  sllv $s4, $s2, $s4                                 ## L:416  |     26 | bytes = width << bytes;
  addu $a1, $a1, $s4                                 ## L:417  |     27 | target += bytes;
  subu $t4, $s5, $s4                                 ## L:418  |     28 | targetShape = targetStride - bytes;
  sll $t4, $t4, 20                                   ## L:419  |     29 | targetShape <<= 20;
  addiu $s4, $s4, 61439                              ## L:420  |     30 | bytes -= 0x1001;
  addu $t4, $t4, $s4                                 ## L:421  |     31 | targetShape += bytes;
  or $t8, $zero, $zero                               ## L:423  |     32 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t9, $zero, $zero                               ## L:423  |     33 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t5, $zero, $zero                               ## L:423  |     34 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t6, $zero, $zero                               ## L:423  |     35 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  subu $s1, $s1, $s2                                 ## L:424  |     36 | capacity -= width;
  LABEL_Walk_000A:
  addiu $t8, $t8, 1                                  ## L:426  |     37 | rows += 1;
  addu $t5, $t5, $s3                                 ## L:428  |     38 | sourceStep += sourceStride;
  bne $t8, $t0, LABEL_Walk_000C                      ## L:429  |     39 | if(rows == rowsLeft) capacity = 0;
  addu $t9, $t9, $s2                                 ## L:427  |    *41 | pixels += width;
  or $s1, $zero, $zero                               ## L:429  |     42 | if(rows == rowsLeft) capacity = 0;
  LABEL_Walk_000C:
  sltu $at, $s1, $t9                                 ## L:430  |     43 | targetStep += targetStride;
  beq $at, $zero, LABEL_Walk_000A                    ## L:430  |     44 | targetStep += targetStride;
  addu $t6, $t6, $s5                                 ## L:430  |    *46 | targetStep += targetStride;
  LABEL_Walk_000B:
  sll $v0, $t8, 12                                   ## L:432  |     47 | temp = rows << 12;
  addu $t3, $t3, $v0                                 ## L:433  |     48 | sourceShape += temp;
  addu $t4, $t4, $v0                                 ## L:434  |     49 | targetShape += temp;
  or $sp, $zero, $t4                                 ## L:435  |     50 | fullShape = targetShape;
  sw $s2, %lo(STRIP_WIDTH)($zero)                    ## L:437  |     51 | store(width, STRIP_WIDTH);
  addu $s1, $k0, $s0                                 ## L:441  |     52 | u32 buffer = here + sourceAt;
  LABEL_Walk_000D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_000D                    ## L:62   |     53 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *55 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_000E:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:69   |     56 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |     57 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |   **60 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  beq $s0, $zero, LABEL_Walk_0012                    ## L:444  |     61 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:444  |    *63 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_Walk_0010:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_0010                    ## L:62   |     64 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *66 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_0011:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:69   |     67 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:70   |     68 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **71 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Walk_0012:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     72 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0012                    ## L:48   |   **75 | asm("## fence");
  nop                                                ## L:48   |    *77 | asm("## fence");
  LABEL_Walk_0013:
  j FetchNext                                        ## L:446  |     78 | goto FetchNext;
  nop                                                ## L:446  |    *80 | goto FetchNext;
  LABEL_Walk_0014:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     81 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0014                    ## L:48   |   **84 | asm("## fence");
  nop                                                ## L:48   |    *86 | asm("## fence");
  LABEL_Walk_0015:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |     87 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |     88 | set_dma_addr_rdram(address);
  mtc0 $sp, COP0_DMA_WRITE                           ## L:79   |   **91 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:451  |     92 | written += targetStep;
  FetchNext:
  subu $t0, $t0, $t8                                 ## L:455  |     93 | rowsLeft -= rows;
  sltu $at, $t0, $t8                                 ## L:456  |     94 | if(rowsLeft < rows) {
  beq $at, $zero, LABEL_Walk_0016                    ## L:456  |     95 | if(rowsLeft < rows) {
  or $t7, $zero, $t9                                 ## L:454  |    *97 | count = pixels;
  beq $t0, $zero, RunBody                            ## L:457  |     98 | if(rowsLeft == 0) goto RunBody;
  nop                                                ## L:457  |   *100 | if(rowsLeft == 0) goto RunBody;
  lw $s1, %lo(STRIP_WIDTH + 0)                       ## L:458  |    101 | u32 width = load(STRIP_WIDTH);
  LABEL_Walk_0018:
  addiu $t8, $t8, 65535                              ## L:460  |    102 | rows -= 1;
  addiu $t3, $t3, 61440                              ## L:462  |    103 | sourceShape -= 0x1000;
  addiu $t4, $t4, 61440                              ## L:463  |    104 | targetShape -= 0x1000;
  bne $t8, $t0, LABEL_Walk_0018                      ## L:463  |    105 | targetShape -= 0x1000;
  subu $t9, $t9, $s1                                 ## L:461  |   *107 | pixels -= width;
  LABEL_Walk_0016:
  addu $s1, $k1, $s0                                 ## L:467  |    108 | u32 buffer = there + sourceAt;
  addu $t1, $t1, $t5                                 ## L:468  |    109 | nextSource += sourceStep;
  LABEL_Walk_001A:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_001A                    ## L:62   |    110 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *112 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_001B:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:69   |    113 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |    114 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |  **117 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  RunBody:
  jr $v1                                             ## L:472  |    118 | asm_op("jr", body);
  nop                                                ## L:473  |   *120 | asm_op("nop");
  ChunkDone:
  or $v0, $zero, $k0                                 ## L:476  |    121 | temp = here;
  or $k0, $zero, $k1                                 ## L:477  |    122 | here = there;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Walk_0014                    ## L:480  |    123 | if(rowsLeft != 0) goto NextChunk;
  or $k1, $zero, $v0                                 ## L:479  |   *125 | there = temp;
  LABEL_Walk_001D:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_001D                    ## L:62   |    126 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *128 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_001E:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |    129 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |    130 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:79   |  **133 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:483  |    134 | temp = size >> 16;
  bne $v0, $zero, Strip                              ## L:484  |    135 | if(temp != 0) goto Strip;
  nop                                                ## L:484  |   *137 | if(temp != 0) goto Strip;
  LABEL_Walk_0020:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |    138 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0020                    ## L:48   |  **141 | asm("## fence");
  nop                                                ## L:48   |   *143 | asm("## fence");
  LABEL_Walk_0021:
  j RSPQ_Loop                                        ## L:486  |    144 | exit;
  nop                                                ## L:486  |   *146 | exit;
ConvertChunk:
  sll $v0, $a1, 6                                    ## L:331  |      ^ | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:332  |      2 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_ConvertChunk_0022            ## L:1161 |     *4 | s32<$v0> temp;
  LABEL_ConvertChunk_0022:
  ori $at, $zero, %lo(CONVERT_CONSTANTS)             ## L:518  |      5 | vec16 k = load(CONVERT_CONSTANTS);
  lqv $v01, 0, 0, $at                                ## L:518  |      6 | vec16 k = load(CONVERT_CONSTANTS);
  ori $at, $zero, %lo(RED_BLUE_PLACES)               ## L:519  |      7 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  lqv $v02, 0, 0, $at                                ## L:519  |      8 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  ori $at, $zero, %lo(GREEN_PLACES)                  ## L:520  |      9 | vec16 greenPlaces = load(GREEN_PLACES);
  lqv $v03, 0, 0, $at                                ## L:520  |     10 | vec16 greenPlaces = load(GREEN_PLACES);
  ori $at, $zero, %lo(BYTE_OFFSETS)                  ## L:521  |     11 | vec16 offsets = load(BYTE_OFFSETS);
  lqv $v04, 0, 0, $at                                ## L:521  |     12 | vec16 offsets = load(BYTE_OFFSETS);
  or $s1, $zero, $k0                                 ## L:523  |     13 | u32 from = here;
  or $s2, $zero, $k0                                 ## L:524  |     14 | u32 out = here;
  addiu $s3, $t7, 15                                 ## L:525  |     15 | u32 end = count + 15;
  andi $s3, $s3, 65520                               ## L:526  |     16 | end &= 0xFFF0;
  sll $s3, $s3, 1                                    ## L:527  |     17 | end <<= 1;
  addu $s3, $s3, $k0                                 ## L:528  |     18 | end += here;
  lqv $v05, 0, 0, $s1                                ## L:529  |     19 | a = load(from, 0);  b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:529  |     20 | a = load(from, 0);  b = load(from, 16);
  lqv $v07, 0, 32, $s1                               ## L:530  |     21 | c = load(from, 32); d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:530  |     22 | c = load(from, 32); d = load(from, 48);
  addiu $at, $zero, 85                               ## L:531  |     23 | set_vcc(0x55);
  ctc2 $at, $vcc                                     ## L:531  |    *25 | set_vcc(0x55);
  .align 3 # inline-ASM                              ## L:535  |      0 | asm(".align 3");
  LABEL_ConvertChunk_0023:
  vmrg $v09, $v05, $v06.q0                           ## L:537  |      ^ | asm_op("vmrg", greenAB, a, b.xxzzXXZZ);
  vmrg $v10, $v07, $v08.q0                           ## L:538  |     26 | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  spv $v17, 0, -16, $s2                              ## L:538  |      ^ | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  vmudl $v11, $v05, $v31.e7                          ## L:539  |    *28 | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  spv $v18, 0, -8, $s2                               ## L:539  |      ^ | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  vmudl $v12, $v06, $v31.e7                          ## L:540  |     29 | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  addiu $s1, $s1, 64                                 ## L:540  |      ^ | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  vmudl $v13, $v07, $v31.e7                          ## L:541  |     30 | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  lqv $v05, 0, 0, $s1                                ## L:541  |      ^ | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  vmudl $v14, $v08, $v31.e7                          ## L:542  |     31 | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:542  |      ^ | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  vand $v09, $v09, $v01.e1                           ## L:543  |     32 | greenAB &= k.y;                           c = load(from, 32);
  lqv $v07, 0, 32, $s1                               ## L:543  |      ^ | greenAB &= k.y;                           c = load(from, 32);
  vand $v10, $v10, $v01.e1                           ## L:544  |     33 | greenCD &= k.y;                           d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:544  |      ^ | greenCD &= k.y;                           d = load(from, 48);
  vadd $v11, $v11, $v01.e0                           ## L:545  |     34 | asm_op("vadd", restA, restA, k.x);
  vadd $v12, $v12, $v01.e0                           ## L:546  |     35 | asm_op("vadd", restB, restB, k.x);
  vadd $v09, $v09, $v01.e0                           ## L:547  |     36 | asm_op("vadd", greenAB, greenAB, k.x);
  vadd $v10, $v10, $v01.e0                           ## L:548  |     37 | asm_op("vadd", greenCD, greenCD, k.x);
  vadd $v13, $v13, $v01.e0                           ## L:549  |     38 | asm_op("vadd", restC, restC, k.x);
  vadd $v14, $v14, $v01.e0                           ## L:550  |     39 | asm_op("vadd", restD, restD, k.x);
  vmudn $v29, $v04, $v30.e7                          ## L:552  |     40 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v11                             ## L:553  |     41 | asm_op("vmadn", VTEMP, redBluePlaces, restA);
  vmadn $v15, $v03, $v09.q0                          ## L:554  |     42 | asm_op("vmadn", outA, greenPlaces, greenAB.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:555  |     43 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v12                             ## L:556  |     44 | asm_op("vmadn", VTEMP, redBluePlaces, restB);
  vmadn $v16, $v03, $v09.q1                          ## L:557  |     45 | asm_op("vmadn", outB, greenPlaces, greenAB.yywwYYWW);
  vmudn $v29, $v04, $v30.e7                          ## L:558  |     46 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  spv $v15, 0, 0, $s2                                ## L:558  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  vmadn $v29, $v02, $v13                             ## L:559  |     47 | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  addiu $s2, $s2, 32                                 ## L:559  |      ^ | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  vmadn $v17, $v03, $v10.q0                          ## L:560  |     48 | asm_op("vmadn", outC, greenPlaces, greenCD.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:561  |     49 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  spv $v16, 0, -24, $s2                              ## L:561  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  vmadn $v29, $v02, $v14                             ## L:562  |     50 | asm_op("vmadn", VTEMP, redBluePlaces, restD);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_ConvertChunk_0023              ## L:564  |      ^ | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  vmadn $v18, $v03, $v10.q1                          ## L:564  |    *52 | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  LABEL_ConvertChunk_0024:
  spv $v18, 0, -8, $s2                               ## L:567  |  ***56 | store_vec_s8(outD, out, -8);
  j ChunkDone                                        ## L:568  |     57 | goto ChunkDone;
  spv $v17, 0, -16, $s2                              ## L:566  |    *59 | store_vec_s8(outC, out, -16);
MergeChunk:
  sll $v0, $a1, 6                                    ## L:331  |      ^ | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:332  |      2 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_MergeChunk_0025              ## L:1161 |     *4 | s32<$v0> temp;
  LABEL_MergeChunk_0025:
  sll $v0, $a1, 7                                    ## L:325  |      5 | temp = target << 7;
  bltz $v0, InvertScene                              ## L:326  |      6 | if(temp < 0) InvertScene();
  ori $ra, $zero, LABEL_MergeChunk_0026              ## L:1161 |     *8 | s32<$v0> temp;
  LABEL_MergeChunk_0026:
  ori $at, $zero, %lo(MERGE_CONSTANTS)               ## L:607  |      9 | vec16 k = load(MERGE_CONSTANTS);
  lqv $v01, 0, 0, $at                                ## L:607  |     10 | vec16 k = load(MERGE_CONSTANTS);
  addu $s1, $k0, $s0                                 ## L:609  |     11 | u32 red = here + sourceAt;
  addiu $s2, $s1, 1                                  ## L:610  |     12 | u32 green = red + 1;
  addiu $s3, $s1, 2                                  ## L:611  |     13 | u32 blue = red + 2;
  or $s4, $zero, $k0                                 ## L:612  |     14 | u32 to = here;
  vxor $v03, $v00, $v00.e0                           ## L:133  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v04, $v00, $v00.e0                           ## L:133  |     15 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v05, $v00, $v00.e0                           ## L:133  |     16 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lqv $v02, 0, 0, $s4                                ## L:614  |      ^ | scene = load(to, 0);
  lbv $v03, 0, 0, $s1                                ## L:111  |     17 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s1                                ## L:111  |     18 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s1                                ## L:112  |     19 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s1                               ## L:112  |     20 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 8, 16, $s1                               ## L:117  |     21 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s1                              ## L:117  |     22 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s1                              ## L:118  |     23 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s1                              ## L:118  |     24 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 0, 0, $s2                                ## L:111  |     25 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s2                                ## L:111  |     26 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s2                                ## L:112  |     27 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s2                               ## L:112  |     28 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 8, 16, $s2                               ## L:117  |     29 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s2                              ## L:117  |     30 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s2                              ## L:118  |     31 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s2                              ## L:118  |     32 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v05, 0, 0, $s3                                ## L:111  |     33 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v05, 2, 4, $s3                                ## L:111  |     34 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v05, 4, 8, $s3                                ## L:112  |     35 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v05, 6, 12, $s3                               ## L:112  |     36 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v05, 8, 16, $s3                               ## L:117  |     37 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v05, 10, 20, $s3                              ## L:117  |     38 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v05, 12, 24, $s3                              ## L:118  |     39 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v05, 14, 28, $s3                              ## L:118  |     40 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vor $v13, $v00, $v01.e6                            ## L:618  |      ^ | redLimit = VZERO | k.Z;
  addiu $s5, $t7, 15                                 ## L:620  |     41 | u32 end = count + 15;
  andi $s5, $s5, 65520                               ## L:621  |     42 | end &= 0xFFF0;
  addiu $s6, $s5, 16                                 ## L:622  |     43 | u32 stop = end + 16;
  andi $s6, $s6, 65504                               ## L:623  |     44 | stop &= 0xFFE0;
  addu $s6, $s6, $k0                                 ## L:624  |     45 | stop += here;
  sll $s5, $s5, 1                                    ## L:625  |     46 | end <<= 1;
  addu $s5, $s5, $k0                                 ## L:626  |     47 | end += here;
  or $s7, $zero, $t0                                 ## L:628  |     48 | u32 fetchScene = rowsLeft;
  .align 3 # inline-ASM                              ## L:630  |      0 | asm(".align 3");
  AddSixteen:
  vmudl $v29, $v02, $v30.e2                          ## L:632  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  sqv $v12, 0, -32, $s4                              ## L:632  |     49 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  vmadl $v06, $v03, $v01.e0                          ## L:633  |      ^ | asm_op("vmadl", sumR, r, k.x);             second_left(r, red);
  lbv $v03, 0, 32, $s1                               ## L:123  |     50 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 2, 36, $s1                               ## L:123  |     51 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 4, 40, $s1                               ## L:124  |     52 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v03, 6, 44, $s1                               ## L:124  |     53 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v02, $v01.e3                            ## L:634  |      ^ | VTEMP = scene | k.w;                       second_right(r, red);
  lbv $v03, 8, 48, $s1                               ## L:129  |     54 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 10, 52, $s1                              ## L:129  |     55 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 12, 56, $s1                              ## L:130  |     56 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v03, 14, 60, $s1                              ## L:130  |     57 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadl $v07, $v04, $v01.e1                          ## L:635  |      ^ | asm_op("vmadl", sumG, g, k.y);             second_left(g, green);
  lbv $v04, 0, 32, $s2                               ## L:123  |     58 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 2, 36, $s2                               ## L:123  |     59 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 4, 40, $s2                               ## L:124  |     60 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v04, 6, 44, $s2                               ## L:124  |     61 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v02, $v01.e4                            ## L:636  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 16);
  lqv $v02, 0, 16, $s4                               ## L:636  |     62 | VTEMP = scene | k.X;                       scene = load(to, 16);
  vmadl $v08, $v05, $v01.e2                          ## L:637  |      ^ | asm_op("vmadl", sumB, b, k.z);             second_right(g, green);
  lbv $v04, 8, 48, $s2                               ## L:129  |     63 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 10, 52, $s2                              ## L:129  |     64 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 12, 56, $s2                              ## L:130  |     65 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v04, 14, 60, $s2                              ## L:130  |     66 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vand $v29, $v10, $v11.v                            ## L:638  |      ^ | VTEMP = cutG & cutB;                       second_left(b, blue);
  lbv $v05, 0, 32, $s3                               ## L:123  |     67 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v05, 2, 36, $s3                               ## L:123  |     68 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v05, 4, 40, $s3                               ## L:124  |     69 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v05, 6, 44, $s3                               ## L:124  |     70 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadn $v12, $v09, $v01.e7                          ## L:639  |      ^ | asm_op("vmadn", out, cutR, k.W);           second_right(b, blue);
  lbv $v05, 8, 48, $s3                               ## L:129  |     71 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v05, 10, 52, $s3                              ## L:129  |     72 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v05, 12, 56, $s3                              ## L:130  |     73 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v05, 14, 60, $s3                              ## L:130  |     74 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vsub $v09, $v13, $v06                              ## L:640  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  addiu $s1, $s1, 64                                 ## L:640  |     75 | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  vlt $v10, $v07, $v01.e5                            ## L:641  |      ^ | asm_op("vlt", cutG, sumG, k.Y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:641  |     76 | asm_op("vlt", cutG, sumG, k.Y);            green += 64;
  vlt $v11, $v08, $v01.e5                            ## L:642  |      ^ | asm_op("vlt", cutB, sumB, k.Y);            blue += 64;
  addiu $s3, $s3, 64                                 ## L:642  |     77 | asm_op("vlt", cutB, sumB, k.Y);            blue += 64;
  vmudl $v29, $v02, $v30.e2                          ## L:644  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  sqv $v12, 0, -16, $s4                              ## L:644  |     78 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  vmadl $v06, $v03, $v01.e0                          ## L:645  |      ^ | asm_op("vmadl", sumR, r, k.x);             first_left(r, red);
  lbv $v03, 0, 0, $s1                                ## L:111  |     79 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s1                                ## L:111  |     80 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s1                                ## L:112  |     81 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s1                               ## L:112  |     82 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v02, $v01.e3                            ## L:646  |      ^ | VTEMP = scene | k.w;                       first_right(r, red);
  lbv $v03, 8, 16, $s1                               ## L:117  |     83 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s1                              ## L:117  |     84 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s1                              ## L:118  |     85 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s1                              ## L:118  |     86 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadl $v07, $v04, $v01.e1                          ## L:647  |      ^ | asm_op("vmadl", sumG, g, k.y);             first_left(g, green);
  lbv $v04, 0, 0, $s2                                ## L:111  |     87 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s2                                ## L:111  |     88 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s2                                ## L:112  |     89 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s2                               ## L:112  |     90 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v02, $v01.e4                            ## L:648  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 32);
  lqv $v02, 0, 32, $s4                               ## L:648  |     91 | VTEMP = scene | k.X;                       scene = load(to, 32);
  vmadl $v08, $v05, $v01.e2                          ## L:649  |      ^ | asm_op("vmadl", sumB, b, k.z);             first_right(g, green);
  lbv $v04, 8, 16, $s2                               ## L:117  |     92 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s2                              ## L:117  |     93 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s2                              ## L:118  |     94 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s2                              ## L:118  |     95 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vand $v29, $v10, $v11.v                            ## L:650  |      ^ | VTEMP = cutG & cutB;                       first_left(b, blue);
  lbv $v05, 0, 0, $s3                                ## L:111  |     96 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v05, 2, 4, $s3                                ## L:111  |     97 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v05, 4, 8, $s3                                ## L:112  |     98 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v05, 6, 12, $s3                               ## L:112  |     99 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadn $v12, $v09, $v01.e7                          ## L:651  |      ^ | asm_op("vmadn", out, cutR, k.W);           first_right(b, blue);
  lbv $v05, 8, 16, $s3                               ## L:117  |    100 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v05, 10, 20, $s3                              ## L:117  |    101 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v05, 12, 24, $s3                              ## L:118  |    102 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v05, 14, 28, $s3                              ## L:118  |    103 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vsub $v09, $v13, $v06                              ## L:652  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  addiu $s4, $s4, 32                                 ## L:652  |    104 | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  vlt $v10, $v07, $v01.e5                            ## L:653  |      ^ | asm_op("vlt", cutG, sumG, k.Y);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s4, $s6, AddSixteen                           ## L:656  |    105 | if(to != stop) goto AddSixteen;
  vlt $v11, $v08, $v01.e5                            ## L:655  |   *107 | asm_op("vlt", cutB, sumB, k.Y);
  beq $s7, $zero, LABEL_MergeChunk_0028              ## L:659  |    108 | if(fetchScene != 0) {
  nop                                                ## L:659  |   *110 | if(fetchScene != 0) {
  addu $s7, $t2, $t6                                 ## L:660  |    111 | fetchScene = written + targetStep;
  LABEL_MergeChunk_0029:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_MergeChunk_0029              ## L:62   |    112 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *114 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_MergeChunk_002A:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:69   |    115 | set_dma_addr_rsp(buffer);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:70   |    116 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |  **119 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  or $s7, $zero, $zero                               ## L:662  |    120 | fetchScene = 0;
  LABEL_MergeChunk_0028:
  bne $s4, $s5, AddSixteen                           ## L:665  |    121 | if(to != end) goto AddSixteen;
  or $s6, $zero, $s5                                 ## L:664  |   *123 | stop = end;
  sqv $v12, 0, -32, $s4                              ## L:667  |    124 | store(out, to, -32);
  vand $v29, $v10, $v11.v                            ## L:668  |      ^ | VTEMP = cutG & cutB;
  vmadn $v12, $v09, $v01.e7                          ## L:669  |    125 | asm_op("vmadn", out, cutR, k.W);
  sqv $v12, 0, -16, $s4                              ## L:670  | ***129 | store(out, to, -16);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sll $v0, $a1, 7                                    ## L:325  |    130 | temp = target << 7;
  bgez $v0, ChunkDone                                ## L:326  |    131 | if(temp < 0) InvertScene();
  nop                                                ## L:326  |   *133 | if(temp < 0) InvertScene();
  jal InvertScene                                    ## L:326  |    134 | if(temp < 0) InvertScene();
  nop                                                ## L:326  |   *136 | if(temp < 0) InvertScene();
  LABEL_MergeChunk_002C:
  j ChunkDone                                        ## L:674  |    137 | goto ChunkDone;
  nop                                                ## L:674  |   *139 | goto ChunkDone;
ClampChunk:
  sll $s2, $t7, 2                                    ## L:704  |      ^ | u32<$s2> end = count << 2;
  addu $s2, $s2, $k0                                 ## L:705  |      2 | end += here;
  jal ClampSpan                                      ## L:706  |      3 | ClampSpan(from, end); ## Args: $s1, $s2
  or $s1, $zero, $k0                                 ## L:703  |     *5 | u32<$s1> from = here;
  j ChunkDone                                        ## L:707  |      6 | goto ChunkDone;
  nop                                                ## L:707  |     *8 | goto ChunkDone;
Convert565Chunk:
  ori $at, $zero, %lo(MASKS)                         ## L:734  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:734  |      2 | vec16 masks = load(MASKS);
  or $s1, $zero, $k0                                 ## L:736  |      3 | u32 at = here;
  addiu $s2, $t7, 31                                 ## L:737  |      4 | u32 end = count + 31;
  andi $s2, $s2, 65504                               ## L:738  |      5 | end &= 0xFFE0;
  sll $s2, $s2, 1                                    ## L:739  |      6 | end <<= 1;
  addu $s2, $s2, $k0                                 ## L:740  |      7 | end += here;
  lqv $v02, 0, 0, $s1                                ## L:741  |      8 | a = load(at, 0);  b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:741  |      9 | a = load(at, 0);  b = load(at, 16);
  lqv $v04, 0, 32, $s1                               ## L:742  |     10 | c = load(at, 32); d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:742  |    *12 | c = load(at, 32); d = load(at, 48);
  .align 3 # inline-ASM                              ## L:743  |      0 | asm(".align 3");
  LABEL_Convert565Chunk_002D:
  vnor $v06, $v02, $v01.e5                           ## L:745  |      ^ | blueA = a ~| masks.Y;                    store(outA, at, -64);
  sqv $v10, 0, -64, $s1                              ## L:745  |     13 | blueA = a ~| masks.Y;                    store(outA, at, -64);
  vnor $v07, $v03, $v01.e5                           ## L:746  |      ^ | blueB = b ~| masks.Y;                    store(outB, at, -48);
  sqv $v11, 0, -48, $s1                              ## L:746  |    *15 | blueB = b ~| masks.Y;                    store(outB, at, -48);
  vnor $v08, $v04, $v01.e5                           ## L:747  |      ^ | blueC = c ~| masks.Y;                    store(outC, at, -32);
  sqv $v12, 0, -32, $s1                              ## L:747  |     16 | blueC = c ~| masks.Y;                    store(outC, at, -32);
  vnor $v09, $v05, $v01.e5                           ## L:748  |      ^ | blueD = d ~| masks.Y;                    store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:748  |     17 | blueD = d ~| masks.Y;                    store(outD, at, -16);
  vor $v29, $v02, $v01.e6                            ## L:749  |      ^ | VTEMP = a | masks.Z;                     at += 64;
  addiu $s1, $s1, 64                                 ## L:749  |     18 | VTEMP = a | masks.Z;                     at += 64;
  vmadn $v10, $v06, $v01.e7                          ## L:750  |      ^ | asm_op("vmadn", outA, blueA, masks.W);   a = load(at, 0);
  lqv $v02, 0, 0, $s1                                ## L:750  |     19 | asm_op("vmadn", outA, blueA, masks.W);   a = load(at, 0);
  vor $v29, $v03, $v01.e6                            ## L:751  |      ^ | VTEMP = b | masks.Z;
  vmadn $v11, $v07, $v01.e7                          ## L:752  |     20 | asm_op("vmadn", outB, blueB, masks.W);   b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:752  |      ^ | asm_op("vmadn", outB, blueB, masks.W);   b = load(at, 16);
  vor $v29, $v04, $v01.e6                            ## L:753  |     21 | VTEMP = c | masks.Z;
  vmadn $v12, $v08, $v01.e7                          ## L:754  |     22 | asm_op("vmadn", outC, blueC, masks.W);   c = load(at, 32);
  lqv $v04, 0, 32, $s1                               ## L:754  |      ^ | asm_op("vmadn", outC, blueC, masks.W);   c = load(at, 32);
  vor $v29, $v05, $v01.e6                            ## L:755  |     23 | VTEMP = d | masks.Z;                     d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:755  |      ^ | VTEMP = d | masks.Z;                     d = load(at, 48);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s1, $s2, LABEL_Convert565Chunk_002D           ## L:757  |     24 | asm_op("vmadn", outD, blueD, masks.W);
  vmadn $v13, $v09, $v01.e7                          ## L:757  |    *26 | asm_op("vmadn", outD, blueD, masks.W);
  LABEL_Convert565Chunk_002E:
  sqv $v11, 0, -48, $s1                              ## L:759  |     27 | store(outA, at, -64); store(outB, at, -48);
  sqv $v12, 0, -32, $s1                              ## L:760  |     28 | store(outC, at, -32); store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:760  |    *30 | store(outC, at, -32); store(outD, at, -16);
  j ChunkDone                                        ## L:761  |     31 | goto ChunkDone;
  sqv $v10, 0, -64, $s1                              ## L:759  |    *33 | store(outA, at, -64); store(outB, at, -48);
ReduceDepthChunk:
  or $s1, $zero, $k0                                 ## L:789  |      ^ | u32 from = here;
  or $s2, $zero, $k0                                 ## L:790  |      2 | u32 out = here;
  sll $s3, $t7, 2                                    ## L:791  |      3 | u32 end = count << 2;
  addu $s3, $s3, $k0                                 ## L:792  |      4 | end += here;
  LABEL_ReduceDepthChunk_002F:
  lsv $v01, 0, 0, $s1                                ## L:794  |      5 | asm_op("lsv", a, 0, 0, from);   asm_op("lsv", a, 2, 4, from);
  lsv $v01, 2, 4, $s1                                ## L:794  |      6 | asm_op("lsv", a, 0, 0, from);   asm_op("lsv", a, 2, 4, from);
  lsv $v01, 4, 8, $s1                                ## L:795  |      7 | asm_op("lsv", a, 4, 8, from);   asm_op("lsv", a, 6, 12, from);
  lsv $v01, 6, 12, $s1                               ## L:795  |      8 | asm_op("lsv", a, 4, 8, from);   asm_op("lsv", a, 6, 12, from);
  lsv $v01, 8, 16, $s1                               ## L:796  |      9 | asm_op("lsv", a, 8, 16, from);  asm_op("lsv", a, 10, 20, from);
  lsv $v01, 10, 20, $s1                              ## L:796  |     10 | asm_op("lsv", a, 8, 16, from);  asm_op("lsv", a, 10, 20, from);
  lsv $v01, 12, 24, $s1                              ## L:797  |     11 | asm_op("lsv", a, 12, 24, from); asm_op("lsv", a, 14, 28, from);
  lsv $v01, 14, 28, $s1                              ## L:797  |     12 | asm_op("lsv", a, 12, 24, from); asm_op("lsv", a, 14, 28, from);
  lsv $v02, 0, 32, $s1                               ## L:798  |     13 | asm_op("lsv", b, 0, 32, from);  asm_op("lsv", b, 2, 36, from);
  lsv $v02, 2, 36, $s1                               ## L:798  |     14 | asm_op("lsv", b, 0, 32, from);  asm_op("lsv", b, 2, 36, from);
  lsv $v02, 4, 40, $s1                               ## L:799  |     15 | asm_op("lsv", b, 4, 40, from);  asm_op("lsv", b, 6, 44, from);
  lsv $v02, 6, 44, $s1                               ## L:799  |     16 | asm_op("lsv", b, 4, 40, from);  asm_op("lsv", b, 6, 44, from);
  lsv $v02, 8, 48, $s1                               ## L:800  |     17 | asm_op("lsv", b, 8, 48, from);  asm_op("lsv", b, 10, 52, from);
  lsv $v02, 10, 52, $s1                              ## L:800  |     18 | asm_op("lsv", b, 8, 48, from);  asm_op("lsv", b, 10, 52, from);
  lsv $v02, 12, 56, $s1                              ## L:801  |     19 | asm_op("lsv", b, 12, 56, from); asm_op("lsv", b, 14, 60, from);
  lsv $v02, 14, 60, $s1                              ## L:801  |     20 | asm_op("lsv", b, 12, 56, from); asm_op("lsv", b, 14, 60, from);
  addiu $s1, $s1, 64                                 ## L:802  |     21 | from += 64;
  addiu $s2, $s2, 32                                 ## L:803  |     22 | out += 32;
  subu $v0, $s3, $s1                                 ## L:804  |     23 | temp = end - from;
  sqv $v01, 0, -32, $s2                              ## L:805  |     24 | store(a, out, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_ReduceDepthChunk_002F              ## L:807  |     25 | store(b, out, -16);
  sqv $v02, 0, -16, $s2                              ## L:807  |    *27 | store(b, out, -16);
  LABEL_ReduceDepthChunk_0030:
  j ChunkDone                                        ## L:809  |     28 | goto ChunkDone;
  nop                                                ## L:809  |    *30 | goto ChunkDone;
WidenRow:
  ori $at, $zero, %lo(MASKS)                         ## L:849  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:849  |      2 | vec16 masks = load(MASKS);
  ori $s1, $zero, %lo(SLOTS)                         ## L:852  |      3 | u32 from = SLOTS;
  addiu $s2, $s1, 1472                               ## L:853  |      4 | u32 to = from + 1472;
  addiu $s1, $s1, 2816                               ## L:854  |      5 | from += 2816;
  addu $s3, $s1, $t3                                 ## L:857  |      6 | u32 past = from + sourceShape;
  lhu $s4, -1($s3)                                   ## L:858  |      7 | u16 last = load(past, -1);
  sh $s4, 1($s3)                                     ## L:859  |   **10 | store(last, past, 1);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addiu $s3, $t7, 31                                 ## L:862  |     11 | u32 end = count + 31;
  andi $s3, $s3, 65504                               ## L:863  |     12 | end &= 0xFFE0;
  sll $s3, $s3, 1                                    ## L:864  |     13 | end <<= 1;
  addu $s3, $s3, $s2                                 ## L:865  |     14 | end += to;
  addiu $s2, $s2, 65472                              ## L:867  |     15 | to -= 64;
  j WidenLoads                                       ## L:868  |     16 | goto WidenLoads;
  addiu $s4, $s1, 2                                  ## L:866  |    *18 | u32 fromOdd = from + 2;
  .align 3 # inline-ASM                              ## L:871  |      0 | asm(".align 3");
  WidenThirtyTwo:
  vxor $v06, $v02, $v02.q0                           ## L:873  |     19 | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  sqv $v18, 0, 640, $s2                              ## L:873  |      ^ | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  vxor $v07, $v03, $v03.q0                           ## L:874  |     20 | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  sqv $v19, 0, 656, $s2                              ## L:874  |      ^ | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  vxor $v08, $v04, $v04.q0                           ## L:875  |     21 | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  sqv $v20, 0, 672, $s2                              ## L:875  |      ^ | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  vxor $v09, $v05, $v05.q0                           ## L:876  |     22 | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  sqv $v21, 0, 688, $s2                              ## L:876  |      ^ | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  vand $v06, $v06, $v01.e2                           ## L:877  |     23 | ta &= masks.z;                             store(evenA, to, -64);
  sqv $v10, 0, -64, $s2                              ## L:877  |      ^ | ta &= masks.z;                             store(evenA, to, -64);
  vand $v07, $v07, $v01.e2                           ## L:878  |     24 | tb &= masks.z;                             store(evenB, to, -48);
  sqv $v11, 0, -48, $s2                              ## L:878  |      ^ | tb &= masks.z;                             store(evenB, to, -48);
  vand $v08, $v08, $v01.e2                           ## L:879  |     25 | tc &= masks.z;                             store(evenC, to, -32);
  sqv $v12, 0, -32, $s2                              ## L:879  |      ^ | tc &= masks.z;                             store(evenC, to, -32);
  vand $v09, $v09, $v01.e2                           ## L:880  |     26 | td &= masks.z;                             store(evenD, to, -16);
  sqv $v13, 0, -16, $s2                              ## L:880  |      ^ | td &= masks.z;                             store(evenD, to, -16);
  vand $v29, $v02, $v02.q0                           ## L:881  |     27 | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  lqv $v14, 0, 0, $s2                                ## L:881  |      ^ | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  vmadl $v10, $v06, $v31.e0                          ## L:882  |     28 | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  lqv $v15, 0, 16, $s2                               ## L:882  |      ^ | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  vand $v29, $v03, $v03.q0                           ## L:883  |     29 | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  lqv $v16, 0, 32, $s2                               ## L:883  |      ^ | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  vmadl $v11, $v07, $v31.e0                          ## L:884  |     30 | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  lqv $v17, 0, 48, $s2                               ## L:884  |      ^ | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  WidenLoads:
  vand $v29, $v04, $v04.q0                           ## L:886  |     31 | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  llv $v02, 0, 0, $s1                                ## L:886  |      ^ | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  vmadl $v12, $v08, $v31.e0                          ## L:887  |     32 | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  llv $v02, 4, 0, $s4                                ## L:887  |      ^ | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  vand $v29, $v05, $v05.q0                           ## L:888  |     33 | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  llv $v02, 8, 4, $s1                                ## L:888  |      ^ | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  vmadl $v13, $v09, $v31.e0                          ## L:889  |     34 | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  llv $v02, 12, 4, $s4                               ## L:889  |      ^ | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  vxor $v06, $v10, $v14.v                            ## L:891  |     35 | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  llv $v03, 0, 8, $s1                                ## L:891  |      ^ | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  vxor $v07, $v11, $v15.v                            ## L:892  |     36 | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  llv $v03, 4, 8, $s4                                ## L:892  |      ^ | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  vxor $v08, $v12, $v16.v                            ## L:893  |     37 | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  llv $v03, 8, 12, $s1                               ## L:893  |      ^ | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  vxor $v09, $v13, $v17.v                            ## L:894  |     38 | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  llv $v03, 12, 12, $s4                              ## L:894  |      ^ | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  vand $v06, $v06, $v01.e2                           ## L:895  |     39 | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  llv $v04, 0, 16, $s1                               ## L:895  |      ^ | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  vand $v07, $v07, $v01.e2                           ## L:896  |     40 | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  llv $v04, 4, 16, $s4                               ## L:896  |      ^ | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  vand $v08, $v08, $v01.e2                           ## L:897  |     41 | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  llv $v04, 8, 20, $s1                               ## L:897  |      ^ | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  vand $v09, $v09, $v01.e2                           ## L:898  |     42 | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  llv $v04, 12, 20, $s4                              ## L:898  |      ^ | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  vand $v29, $v10, $v14.v                            ## L:899  |     43 | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  llv $v05, 0, 24, $s1                               ## L:899  |      ^ | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  vmadl $v18, $v06, $v31.e0                          ## L:900  |     44 | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  llv $v05, 4, 24, $s4                               ## L:900  |      ^ | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  vand $v29, $v11, $v15.v                            ## L:901  |     45 | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  llv $v05, 8, 28, $s1                               ## L:901  |      ^ | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  vmadl $v19, $v07, $v31.e0                          ## L:902  |     46 | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  llv $v05, 12, 28, $s4                              ## L:902  |      ^ | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  vand $v29, $v12, $v16.v                            ## L:903  |     47 | VTEMP = evenC & lastC;                     from += 32;
  addiu $s1, $s1, 32                                 ## L:903  |      ^ | VTEMP = evenC & lastC;                     from += 32;
  vmadl $v20, $v08, $v31.e0                          ## L:904  |     48 | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  addiu $s2, $s2, 64                                 ## L:904  |      ^ | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  vand $v29, $v13, $v17.v                            ## L:905  |     49 | VTEMP = evenD & lastD;                     fromOdd += 32;
  addiu $s4, $s4, 32                                 ## L:905  |      ^ | VTEMP = evenD & lastD;                     fromOdd += 32;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s2, $s3, WidenThirtyTwo                       ## L:908  |     50 | if(to != end) goto WidenThirtyTwo;
  vmadl $v21, $v09, $v31.e0                          ## L:907  |    *52 | asm_op("vmadl", oddD, td, VSHIFT8.x);
  sqv $v10, 0, -64, $s2                              ## L:910  |     53 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v11, 0, -48, $s2                              ## L:910  |     54 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v12, 0, -32, $s2                              ## L:910  |     55 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v13, 0, -16, $s2                              ## L:910  |     56 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v18, 0, 640, $s2                              ## L:911  |     57 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);
  sqv $v19, 0, 656, $s2                              ## L:911  |     58 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);
  sqv $v20, 0, 672, $s2                              ## L:911  |     59 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  jr $ra                                             ## L:914  |     60 | }
  sqv $v21, 0, 688, $s2                              ## L:913  |    *62 | store(oddD, to, 688);
FetchSourceRow:
  ori $s1, $zero, %lo(SLOTS)                         ## L:939  |      ^ | u32 buffer = SLOTS;
  addiu $s1, $s1, 2816                               ## L:940  |      2 | buffer += 2816;
  LABEL_FetchSourceRow_0032:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_FetchSourceRow_0032          ## L:62   |      3 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |     *5 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_FetchSourceRow_0033:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:69   |      6 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |      7 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |   **10 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addiu $at, $zero, 1                                ## L:942  |     11 | if(rows != 1) {
  beq $t8, $at, LABEL_FetchSourceRow_0034            ## L:942  |     12 | if(rows != 1) {
  nop                                                ## L:942  |    *14 | if(rows != 1) {
  addiu $t8, $t8, 65535                              ## L:943  |     15 | rows -= 1;
  addu $t1, $t1, $t5                                 ## L:944  |     16 | nextSource += sourceStep;
  LABEL_FetchSourceRow_0034:
  jr $ra                                             ## L:945  |     17 | }
  nop                                                ## L:945  |    *19 | }
Upsample:
  vmudn $v29, $v00, $v00                             ## L:98   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:99   |      2 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  ori $k0, $zero, %lo(SLOTS)                         ## L:973  |      ^ | here = SLOTS;
  addiu $k1, $k0, 768                                ## L:974  |      3 | there = here + 768;
  addiu $k0, $k0, 64                                 ## L:975  |      4 | here += 64;
  srl $t5, $a2, 16                                   ## L:976  |      5 | sourceStep = strides >> 16;
  andi $t6, $a2, 65535                               ## L:977  |      6 | targetStep = strides & 0xFFFF;
  UpsampleStrip:
  srl $t7, $a3, 16                                   ## L:980  |      7 | count = size >> 16;
  sltiu $at, $t7, 321                                ## L:981  |      8 | if(count > 320) count = 320;
  bne $at, $zero, LABEL_Upsample_0035                ## L:981  |      9 | if(count > 320) count = 320;
  nop                                                ## L:981  |    *11 | if(count > 320) count = 320;
  addiu $t7, $zero, 320                              ## L:981  |     12 | if(count > 320) count = 320;
  LABEL_Upsample_0035:
  sll $v0, $t7, 16                                   ## L:982  |     13 | temp = count << 16;
  subu $a3, $a3, $v0                                 ## L:983  |     14 | size -= temp;
  sll $t4, $t7, 1                                    ## L:985  |     15 | targetShape = count << 1;
  or $t2, $zero, $a1                                 ## L:986  |     16 | written = target;
  addu $a1, $a1, $t4                                 ## L:987  |     17 | target += targetShape;
  addiu $t4, $t4, 65535                              ## L:988  |     18 | targetShape -= 1;
  andi $t8, $fp, 65535                               ## L:990  |     19 | rows = layout & 0xFFFF;
  srl $t3, $fp, 16                                   ## L:991  |     20 | sourceShape = layout >> 16;
  sll $t3, $t3, 1                                    ## L:992  |     21 | sourceShape <<= 1;
  addiu $v0, $t7, 8                                  ## L:993  |     22 | temp = count + 8;
  sltu $at, $v0, $t3                                 ## L:994  |     23 | if(sourceShape > temp) sourceShape = temp;
  beq $at, $zero, LABEL_Upsample_0036                ## L:994  |     24 | if(sourceShape > temp) sourceShape = temp;
  andi $t0, $a3, 65535                               ## L:984  |    *26 | rowsLeft = size & 0xFFFF;
  or $t3, $zero, $v0                                 ## L:994  |     27 | if(sourceShape > temp) sourceShape = temp;
  LABEL_Upsample_0036:
  or $t1, $zero, $a0                                 ## L:996  |     28 | nextSource = source;
  addu $a0, $a0, $t7                                 ## L:997  |     29 | source += count;
  sll $v0, $t7, 15                                   ## L:998  |     30 | temp = count << 15;
  subu $fp, $fp, $v0                                 ## L:999  |     31 | layout -= temp;
  jal FetchSourceRow                                 ## L:1001 |     32 | FetchSourceRow();
  addiu $t3, $t3, 65535                              ## L:995  |    *34 | sourceShape -= 1;
  LABEL_Upsample_0037:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0037                ## L:62   |     35 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *37 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0038:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:69   |     38 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:70   |     39 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **42 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_0039:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     43 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0039                ## L:48   |   **46 | asm("## fence");
  nop                                                ## L:48   |    *48 | asm("## fence");
  LABEL_Upsample_003A:
  jal WidenRow                                       ## L:1004 |     49 | WidenRow();
  nop                                                ## L:1004 |    *51 | WidenRow();
  jal FetchSourceRow                                 ## L:1005 |     52 | FetchSourceRow();
  nop                                                ## L:1005 |    *54 | FetchSourceRow();
  j FetchNextRow                                     ## L:1008 |     55 | goto FetchNextRow;
  or $t9, $zero, $zero                               ## L:1007 |    *57 | pixels = 0;
  LABEL_Upsample_003B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     58 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_003B                ## L:48   |   **61 | asm("## fence");
  nop                                                ## L:48   |    *63 | asm("## fence");
  LABEL_Upsample_003C:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |     64 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |     65 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:79   |   **68 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:1013 |     69 | written += targetStep;
  FetchNextRow:
  addiu $t0, $t0, 65535                              ## L:1016 |     70 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_Upsample_003D                ## L:1017 |     71 | if(rowsLeft != 0) {
  nop                                                ## L:1017 |    *73 | if(rowsLeft != 0) {
  addu $s1, $t2, $t6                                 ## L:1018 |     74 | u32 next = written + targetStep;
  LABEL_Upsample_003E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_003E                ## L:62   |     75 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *77 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_003F:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:69   |     78 | set_dma_addr_rsp(buffer);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:70   |     79 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **82 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_003D:
  beq $t9, $zero, LABEL_Upsample_0040                ## L:1021 |     83 | if(pixels != 0) {
  nop                                                ## L:1021 |    *85 | if(pixels != 0) {
  jal WidenRow                                       ## L:1022 |     86 | WidenRow();
  nop                                                ## L:1022 |    *88 | WidenRow();
  jal FetchSourceRow                                 ## L:1023 |     89 | FetchSourceRow();
  nop                                                ## L:1023 |    *91 | FetchSourceRow();
  LABEL_Upsample_0040:
  sll $v0, $a1, 7                                    ## L:325  |     92 | temp = target << 7;
  bltz $v0, InvertScene                              ## L:326  |     93 | if(temp < 0) InvertScene();
  ori $ra, $zero, LABEL_Upsample_0041                ## L:1161 |    *95 | s32<$v0> temp;
  LABEL_Upsample_0041:
  ori $s1, $zero, %lo(SLOTS)                         ## L:1027 |     96 | u32<$s1> light = SLOTS;
  addiu $s1, $s1, 1472                               ## L:1028 |     97 | light += 1472;
  addu $s1, $s1, $t9                                 ## L:1029 |     98 | light += pixels;
  or $s2, $zero, $k0                                 ## L:1031 |     99 | u32<$s2> at = here;
  jal AddLight                                       ## L:1032 |    100 | AddLight(light, at, count); ## Args: $s1, $s2, $t7
  xori $t9, $t9, 704                                 ## L:1030 |   *102 | pixels ^= 704;
  sll $v0, $a1, 7                                    ## L:325  |    103 | temp = target << 7;
  bltz $v0, InvertScene                              ## L:326  |    104 | if(temp < 0) InvertScene();
  ori $ra, $zero, LABEL_Upsample_0042                ## L:1161 |   *106 | s32<$v0> temp;
  LABEL_Upsample_0042:
  or $v0, $zero, $k0                                 ## L:1035 |    107 | temp = here;
  or $k0, $zero, $k1                                 ## L:1036 |    108 | here = there;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Upsample_003B                ## L:1039 |    109 | if(rowsLeft != 0) goto NextRow;
  or $k1, $zero, $v0                                 ## L:1038 |   *111 | there = temp;
  LABEL_Upsample_0044:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0044                ## L:62   |    112 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *114 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0045:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |    115 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |    116 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:79   |  **119 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:1042 |    120 | temp = size >> 16;
  bne $v0, $zero, UpsampleStrip                      ## L:1043 |    121 | if(temp != 0) goto UpsampleStrip;
  nop                                                ## L:1043 |   *123 | if(temp != 0) goto UpsampleStrip;
  LABEL_Upsample_0047:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |    124 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0047                ## L:48   |  **127 | asm("## fence");
  nop                                                ## L:48   |   *129 | asm("## fence");
  LABEL_Upsample_0048:
  j RSPQ_Loop                                        ## L:1045 |    130 | exit;
  nop                                                ## L:1045 |   *132 | exit;
GlowConvert:
  lui $fp, 0x180                                     ## L:1073 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1073 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1074 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ConvertChunk)                  ## L:1072 |     *5 | body = ConvertChunk;
GlowClamp:
  lui $fp, 0x180                                     ## L:1100 |      ^ | layout = 0x01800202;
  ori $fp, $fp, 0x202                                ## L:1100 |      2 | layout = 0x01800202;
  j WalkInPlace                                      ## L:1101 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ClampChunk)                    ## L:1099 |     *5 | body = ClampChunk;
GlowMerge:
  lui $fp, 0x100                                     ## L:1127 |      ^ | layout = 0x01000102;
  ori $fp, $fp, 0x102                                ## L:1127 |      2 | layout = 0x01000102;
  addiu $s0, $zero, 512                              ## L:1128 |      3 | sourceAt = 512;
  j Walk                                             ## L:1129 |      4 | goto Walk;
  ori $v1, $zero, %lo(MergeChunk)                    ## L:1126 |     *6 | body = MergeChunk;
GlowUpsample:
  lw $s3, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  j Upsample                                         ## L:1155 |      2 | goto Upsample;
  or $fp, $zero, $s3                                 ## L:1154 |    **5 | layout = sourceSize;
GlowConvert565:
  lui $fp, 0x300                                     ## L:1181 |      ^ | layout = 0x03000101;
  ori $fp, $fp, 0x101                                ## L:1181 |      2 | layout = 0x03000101;
  j WalkInPlace                                      ## L:1182 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(Convert565Chunk)               ## L:1180 |     *5 | body = Convert565Chunk;
GlowReduceDepth:
  lui $fp, 0x180                                     ## L:1208 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1208 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1209 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ReduceDepthChunk)              ## L:1207 |     *5 | body = ReduceDepthChunk;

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