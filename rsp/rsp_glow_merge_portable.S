## rspasm stamp: source=75dc75a6 assembly=7671b998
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
    MASKS: .half 65534, 33824, 63420, 65504, 31, 15420, 63, 0
    .align 4
    MERGE_CONSTANTS: .half 256, 16384, 512, 63550, 65472, 65535, 32799, 63488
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
  .align 3 # inline-ASM                              ## L:172  |      ^ | asm(".align 3");
  LABEL_ClampSpan_0001:
  luv $v01, 0, 0, $s1                                ## L:174  |      1 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v02, 0, 8, $s1                                ## L:174  |      2 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v03, 0, 16, $s1                               ## L:175  |      3 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v04, 0, 24, $s1                               ## L:175  |      4 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v05, 0, 32, $s1                               ## L:176  |      5 | e = load_vec_u8(from, 32); a = min(a, ceiling);
  vlt $v01, $v01, $v26                               ## L:176  |      ^ | e = load_vec_u8(from, 32); a = min(a, ceiling);
  luv $v06, 0, 40, $s1                               ## L:177  |      6 | f = load_vec_u8(from, 40); b = min(b, ceiling);
  vlt $v02, $v02, $v26                               ## L:177  |      ^ | f = load_vec_u8(from, 40); b = min(b, ceiling);
  luv $v07, 0, 48, $s1                               ## L:178  |      7 | g = load_vec_u8(from, 48); c = min(c, ceiling);
  vlt $v03, $v03, $v26                               ## L:178  |      ^ | g = load_vec_u8(from, 48); c = min(c, ceiling);
  luv $v08, 0, 56, $s1                               ## L:179  |      8 | h = load_vec_u8(from, 56); d = min(d, ceiling);
  vlt $v04, $v04, $v26                               ## L:179  |      ^ | h = load_vec_u8(from, 56); d = min(d, ceiling);
  addiu $s1, $s1, 64                                 ## L:180  |      9 | from += 64;                e = min(e, ceiling);
  vlt $v05, $v05, $v26                               ## L:180  |      ^ | from += 64;                e = min(e, ceiling);
  subu $v0, $s2, $s1                                 ## L:181  |     10 | temp = end - from;         f = min(f, ceiling);
  vlt $v06, $v06, $v26                               ## L:181  |      ^ | temp = end - from;         f = min(f, ceiling);
  suv $v01, 0, -64, $s1                              ## L:182  |     11 | store_vec_u8(a, from, -64); g = min(g, ceiling);
  vlt $v07, $v07, $v26                               ## L:182  |      ^ | store_vec_u8(a, from, -64); g = min(g, ceiling);
  suv $v02, 0, -56, $s1                              ## L:183  |     12 | store_vec_u8(b, from, -56); h = min(h, ceiling);
  vlt $v08, $v08, $v26                               ## L:183  |      ^ | store_vec_u8(b, from, -56); h = min(h, ceiling);
  suv $v03, 0, -48, $s1                              ## L:184  |     13 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v04, 0, -40, $s1                              ## L:184  |     14 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v05, 0, -32, $s1                              ## L:185  |     15 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v06, 0, -24, $s1                              ## L:185  |     16 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v07, 0, -16, $s1                              ## L:186  |     17 | store_vec_u8(g, from, -16);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bgtz $v0, LABEL_ClampSpan_0001                     ## L:188  |     18 | store_vec_u8(h, from, -8);
  suv $v08, 0, -8, $s1                               ## L:188  |    *20 | store_vec_u8(h, from, -8);
  LABEL_ClampSpan_0002:
  jr $ra                                             ## L:189  |     21 | } while(temp > 0)
  nop                                                ## L:189  |    *23 | } while(temp > 0)
InvertScene:
  or $s1, $zero, $k0                                 ## L:279  |      ^ | u32 from = here;
  sll $s2, $t7, 1                                    ## L:280  |      2 | u32 end = count << 1;
  addu $s2, $s2, $k0                                 ## L:281  |      3 | end += here;
  ori $at, $zero, %lo(MASKS)                         ## L:282  |      4 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:282  |      5 | vec16 masks = load(MASKS);
  .align 3 # inline-ASM                              ## L:284  |      0 | asm(".align 3");
  LABEL_InvertScene_0003:
  lqv $v02, 0, 0, $s1                                ## L:286  |      6 | a = load(from, 0);    b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:286  |      7 | a = load(from, 0);    b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:287  |      8 | c = load(from, 32);   d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:287  |      9 | c = load(from, 32);   d = load(from, 48);
  lqv $v06, 0, 64, $s1                               ## L:288  |     10 | e = load(from, 64);   a ^= masks.x;
  vxor $v02, $v02, $v01.e0                           ## L:288  |      ^ | e = load(from, 64);   a ^= masks.x;
  lqv $v07, 0, 80, $s1                               ## L:289  |     11 | f = load(from, 80);   b ^= masks.x;
  vxor $v03, $v03, $v01.e0                           ## L:289  |      ^ | f = load(from, 80);   b ^= masks.x;
  lqv $v08, 0, 96, $s1                               ## L:290  |     12 | g = load(from, 96);   c ^= masks.x;
  vxor $v04, $v04, $v01.e0                           ## L:290  |      ^ | g = load(from, 96);   c ^= masks.x;
  lqv $v09, 0, 112, $s1                              ## L:291  |     13 | h = load(from, 112);  d ^= masks.x;
  vxor $v05, $v05, $v01.e0                           ## L:291  |      ^ | h = load(from, 112);  d ^= masks.x;
  addiu $s1, $s1, 128                                ## L:292  |     14 | from += 128;          e ^= masks.x;
  vxor $v06, $v06, $v01.e0                           ## L:292  |      ^ | from += 128;          e ^= masks.x;
  subu $v0, $s2, $s1                                 ## L:293  |     15 | temp = end - from;    f ^= masks.x;
  vxor $v07, $v07, $v01.e0                           ## L:293  |      ^ | temp = end - from;    f ^= masks.x;
  sqv $v02, 0, -128, $s1                             ## L:294  |     16 | store(a, from, -128); g ^= masks.x;
  vxor $v08, $v08, $v01.e0                           ## L:294  |      ^ | store(a, from, -128); g ^= masks.x;
  sqv $v03, 0, -112, $s1                             ## L:295  |     17 | store(b, from, -112); h ^= masks.x;
  vxor $v09, $v09, $v01.e0                           ## L:295  |      ^ | store(b, from, -112); h ^= masks.x;
  sqv $v04, 0, -96, $s1                              ## L:296  |     18 | store(c, from, -96);  store(d, from, -80);
  sqv $v05, 0, -80, $s1                              ## L:296  |     19 | store(c, from, -96);  store(d, from, -80);
  sqv $v06, 0, -64, $s1                              ## L:297  |     20 | store(e, from, -64);  store(f, from, -48);
  sqv $v07, 0, -48, $s1                              ## L:297  |     21 | store(e, from, -64);  store(f, from, -48);
  sqv $v08, 0, -32, $s1                              ## L:298  |     22 | store(g, from, -32);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bgtz $v0, LABEL_InvertScene_0003                   ## L:300  |     23 | store(h, from, -16);
  sqv $v09, 0, -16, $s1                              ## L:300  |    *25 | store(h, from, -16);
  LABEL_InvertScene_0004:
  jr $ra                                             ## L:301  |     26 | } while(temp > 0)
  nop                                                ## L:301  |    *28 | } while(temp > 0)
QuarterLayer:
  addu $s1, $k0, $s0                                 ## L:328  |      ^ | u32<$s1> from = here + sourceAt;
  sll $s2, $t7, 2                                    ## L:329  |      2 | u32<$s2> end = count << 2;
  or $s3, $zero, $ra                                 ## L:330  |      3 | u32<$s3> caller = RA;
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:331  |      4 | vec16<$v26> ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:331  |      5 | vec16<$v26> ceiling = load(CEILING_LANES);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  jal ClampSpan                                      ## L:334  |      6 | ClampSpan(from, end, ceiling); ## Args: $s1, $s2, $v26
  addu $s2, $s2, $s1                                 ## L:333  |     *8 | end += from;
  addu $s1, $k0, $s0                                 ## L:335  |      9 | from = here + sourceAt;
  ori $at, $zero, %lo(MASKS)                         ## L:336  |     10 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:336  |     11 | vec16 masks = load(MASKS);
  LABEL_QuarterLayer_0005:
  lqv $v02, 0, 0, $s1                                ## L:339  |     12 | a = load(from, 0);  b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:339  |     13 | a = load(from, 0);  b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:340  |     14 | c = load(from, 32); d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:340  |    *16 | c = load(from, 32); d = load(from, 48);
  vand $v02, $v02, $v01.e5                           ## L:341  |      ^ | a &= masks.Y;       from += 64;
  addiu $s1, $s1, 64                                 ## L:341  |     17 | a &= masks.Y;       from += 64;
  vand $v03, $v03, $v01.e5                           ## L:342  |      ^ | b &= masks.Y;       temp = end - from;
  subu $v0, $s2, $s1                                 ## L:342  |     18 | b &= masks.Y;       temp = end - from;
  vand $v04, $v04, $v01.e5                           ## L:343  |      ^ | c &= masks.Y;       d &= masks.Y;
  vand $v05, $v05, $v01.e5                           ## L:343  |    *20 | c &= masks.Y;       d &= masks.Y;
  vmudl $v02, $v02, $v31.e1                          ## L:344  |     21 | a = a >>> 2;        b = b >>> 2;
  vmudl $v03, $v03, $v31.e1                          ## L:344  |     22 | a = a >>> 2;        b = b >>> 2;
  vmudl $v04, $v04, $v31.e1                          ## L:345  |     23 | c = c >>> 2;        d = d >>> 2;
  vmudl $v05, $v05, $v31.e1                          ## L:345  |    *25 | c = c >>> 2;        d = d >>> 2;
  sqv $v02, 0, -64, $s1                              ## L:346  |      ^ | store(a, from, -64); store(b, from, -48);
  sqv $v03, 0, -48, $s1                              ## L:346  |     26 | store(a, from, -64); store(b, from, -48);
  sqv $v04, 0, -32, $s1                              ## L:347  |     27 | store(c, from, -32);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bgtz $v0, LABEL_QuarterLayer_0005                  ## L:349  |     28 | store(d, from, -16);
  sqv $v05, 0, -16, $s1                              ## L:349  |    *30 | store(d, from, -16);
  LABEL_QuarterLayer_0006:
  j $s3                                              ## L:351  |     31 | goto caller;
  nop                                                ## L:351  |    *33 | goto caller;
WalkInPlace:
  or $s0, $zero, $zero                               ## L:396  |      ^ | sourceAt = 0;
Walk:
  vmudn $v29, $v00, $v00.v                           ## L:119  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:120  |      2 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  ori $k0, $zero, %lo(SLOTS)                         ## L:423  |      ^ | here = SLOTS;
  addiu $k0, $k0, 64                                 ## L:424  |      3 | here += 64;
  addiu $k1, $k0, 1600                               ## L:425  |      4 | there = here + 1600;
  Strip:
  srl $s1, $fp, 16                                   ## L:429  |      5 | u32 capacity = layout >> 16;
  srl $s2, $a3, 16                                   ## L:430  |      6 | u32 width = size >> 16;
  sltu $at, $s1, $s2                                 ## L:431  |      7 | if(width > capacity) width = capacity;
  beq $at, $zero, LABEL_Walk_0007                    ## L:431  |      8 | if(width > capacity) width = capacity;
  nop                                                ## L:431  |    *10 | if(width > capacity) width = capacity;
  or $s2, $zero, $s1                                 ## L:431  |     11 | if(width > capacity) width = capacity;
  LABEL_Walk_0007:
  sll $v0, $s2, 16                                   ## L:432  |     12 | temp = width << 16;
  subu $a3, $a3, $v0                                 ## L:433  |     13 | size -= temp;
  andi $t0, $a3, 65535                               ## L:434  |     14 | rowsLeft = size & 0xFFFF;
  or $t1, $zero, $a0                                 ## L:435  |     15 | nextSource = source;
  or $t2, $zero, $a1                                 ## L:436  |     16 | written = target;
  srl $s3, $a2, 16                                   ## L:439  |     17 | u32 sourceStride = strides >> 16;
  sllv $s4, $s2, $fp                                 ## L:440  |     18 | u32 bytes = width << layout;
  addu $a0, $a0, $s4                                 ## L:441  |     19 | source += bytes;
  subu $t3, $s3, $s4                                 ## L:442  |     20 | sourceShape = sourceStride - bytes;
  sll $t3, $t3, 20                                   ## L:443  |     21 | sourceShape <<= 20;
  addiu $s4, $s4, 61439                              ## L:444  |     22 | bytes -= 0x1001;
  addu $t3, $t3, $s4                                 ## L:445  |     23 | sourceShape += bytes;
  andi $s5, $a2, 65535                               ## L:447  |     24 | u32 targetStride = strides & 0xFFFF;
  srl $s4, $fp, 8                                    ## L:448  |     25 | bytes = layout >> 8;
  sllv $s4, $s2, $s4                                 ## L:449  |     26 | bytes = width << bytes;
  addu $a1, $a1, $s4                                 ## L:450  |     27 | target += bytes;
  subu $t4, $s5, $s4                                 ## L:451  |     28 | targetShape = targetStride - bytes;
  sll $t4, $t4, 20                                   ## L:452  |     29 | targetShape <<= 20;
  addiu $s4, $s4, 61439                              ## L:453  |     30 | bytes -= 0x1001;
  addu $t4, $t4, $s4                                 ## L:454  |     31 | targetShape += bytes;
  or $t8, $zero, $zero                               ## L:456  |     32 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t9, $zero, $zero                               ## L:456  |     33 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t5, $zero, $zero                               ## L:456  |     34 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  or $t6, $zero, $zero                               ## L:456  |     35 | rows = 0; pixels = 0; sourceStep = 0; targetStep = 0;
  subu $s1, $s1, $s2                                 ## L:457  |     36 | capacity -= width;
  LABEL_Walk_0008:
  addiu $t8, $t8, 1                                  ## L:459  |     37 | rows += 1;
  addu $t5, $t5, $s3                                 ## L:461  |     38 | sourceStep += sourceStride;
  bne $t8, $t0, LABEL_Walk_000A                      ## L:462  |     39 | if(rows == rowsLeft) capacity = 0;
  addu $t9, $t9, $s2                                 ## L:460  |    *41 | pixels += width;
  or $s1, $zero, $zero                               ## L:462  |     42 | if(rows == rowsLeft) capacity = 0;
  LABEL_Walk_000A:
  sltu $at, $s1, $t9                                 ## L:463  |     43 | targetStep += targetStride;
  beq $at, $zero, LABEL_Walk_0008                    ## L:463  |     44 | targetStep += targetStride;
  addu $t6, $t6, $s5                                 ## L:463  |    *46 | targetStep += targetStride;
  LABEL_Walk_0009:
  sll $v0, $t8, 12                                   ## L:465  |     47 | temp = rows << 12;
  addu $t3, $t3, $v0                                 ## L:466  |     48 | sourceShape += temp;
  addu $t4, $t4, $v0                                 ## L:467  |     49 | targetShape += temp;
  or $sp, $zero, $t4                                 ## L:468  |     50 | fullShape = targetShape;
  sw $s2, %lo(STRIP_WIDTH)($zero)                    ## L:470  |     51 | store(width, STRIP_WIDTH);
  addu $s1, $k0, $s0                                 ## L:474  |     52 | u32 buffer = here + sourceAt;
  LABEL_Walk_000B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_000B                    ## L:73   |     53 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |    *55 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_000C:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:89   |     56 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |     57 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:91   |   **60 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  beq $s0, $zero, LABEL_Walk_0010                    ## L:477  |     61 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:477  |    *63 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_Walk_000E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_000E                    ## L:73   |     64 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |    *66 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_000F:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:89   |     67 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:90   |     68 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:91   |   **71 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_Walk_0010:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |     72 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0010                    ## L:59   |   **75 | asm("## fence");
  nop                                                ## L:59   |    *77 | asm("## fence");
  LABEL_Walk_0011:
  j FetchNext                                        ## L:479  |     78 | goto FetchNext;
  nop                                                ## L:479  |    *80 | goto FetchNext;
  LABEL_Walk_0012:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |     81 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0012                    ## L:59   |   **84 | asm("## fence");
  nop                                                ## L:59   |    *86 | asm("## fence");
  LABEL_Walk_0013:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:483  |     87 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:484  |     88 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:486  |     89 | written += targetStep;
  mtc0 $sp, COP0_DMA_WRITE                           ## L:487  |    *91 | set_dma_write(fullShape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  FetchNext:
  subu $t0, $t0, $t8                                 ## L:491  |     92 | rowsLeft -= rows;
  sltu $at, $t0, $t8                                 ## L:493  |     93 | if(rowsLeft < rows) goto NearTheEnd;
  bne $at, $zero, NearTheEnd                         ## L:493  |     94 | if(rowsLeft < rows) goto NearTheEnd;
  or $t7, $zero, $t9                                 ## L:492  |    *96 | count = pixels;
  StartFetch:
  addu $t1, $t1, $t5                                 ## L:497  |     97 | nextSource += sourceStep;
  LABEL_Walk_0015:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:499  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_0015                    ## L:500  |     98 | buffer = there + sourceAt;
  addu $s1, $k1, $s0                                 ## L:500  |   *100 | buffer = there + sourceAt;
  LABEL_Walk_0016:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:502  |    101 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:503  |    102 | set_dma_addr_rdram(nextSource);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  j $v1                                              ## L:507  |    103 | goto body;
  mtc0 $t3, COP0_DMA_READ                            ## L:505  |  **106 | set_dma_read(sourceShape);
  NearTheEnd:
  bne $t0, $zero, LABEL_Walk_0017                    ## L:510  |    107 | if(rowsLeft == 0) {
  nop                                                ## L:510  |   *109 | if(rowsLeft == 0) {
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  j $v1                                              ## L:512  |    110 | goto body;
  nop                                                ## L:512  |   *112 | goto body;
  LABEL_Walk_0017:
  lw $s1, %lo(STRIP_WIDTH + 0)                       ## L:515  |    113 | u32 width = load(STRIP_WIDTH);
  LABEL_Walk_0018:
  addiu $t8, $t8, 65535                              ## L:517  |    114 | rows -= 1;
  addiu $t3, $t3, 61440                              ## L:519  |    115 | sourceShape -= 0x1000;
  addiu $t4, $t4, 61440                              ## L:520  |    116 | targetShape -= 0x1000;
  bne $t8, $t0, LABEL_Walk_0018                      ## L:520  |    117 | targetShape -= 0x1000;
  subu $t9, $t9, $s1                                 ## L:518  |   *119 | pixels -= width;
  LABEL_Walk_0019:
  j StartFetch                                       ## L:523  |    120 | goto StartFetch;
  nop                                                ## L:523  |   *122 | goto StartFetch;
  ChunkDone:
  or $v0, $zero, $k0                                 ## L:526  |    123 | temp = here;
  or $k0, $zero, $k1                                 ## L:527  |    124 | here = there;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Walk_0012                    ## L:530  |    125 | if(rowsLeft != 0) goto NextChunk;
  or $k1, $zero, $v0                                 ## L:529  |   *127 | there = temp;
  LABEL_Walk_001B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_001B                    ## L:73   |    128 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |   *130 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_001C:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:97   |    131 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:98   |    132 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:99   |  **135 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:533  |    136 | temp = size >> 16;
  bne $v0, $zero, Strip                              ## L:534  |    137 | if(temp != 0) goto Strip;
  nop                                                ## L:534  |   *139 | if(temp != 0) goto Strip;
  LABEL_Walk_001E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |    140 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_001E                    ## L:59   |  **143 | asm("## fence");
  nop                                                ## L:59   |   *145 | asm("## fence");
  LABEL_Walk_001F:
  j RSPQ_Loop                                        ## L:536  |    146 | exit;
  nop                                                ## L:536  |   *148 | exit;
ConvertChunk:
  sll $v0, $a1, 6                                    ## L:362  |      ^ | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:363  |      2 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_ConvertChunk_0020            ## L:1205 |     *4 | u32<$t7> count;
  LABEL_ConvertChunk_0020:
  ori $at, $zero, %lo(CONVERT_CONSTANTS)             ## L:571  |      5 | vec16 k = load(CONVERT_CONSTANTS);
  lqv $v01, 0, 0, $at                                ## L:571  |      6 | vec16 k = load(CONVERT_CONSTANTS);
  ori $at, $zero, %lo(RED_BLUE_PLACES)               ## L:572  |      7 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  lqv $v02, 0, 0, $at                                ## L:572  |      8 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  ori $at, $zero, %lo(GREEN_PLACES)                  ## L:573  |      9 | vec16 greenPlaces = load(GREEN_PLACES);
  lqv $v03, 0, 0, $at                                ## L:573  |     10 | vec16 greenPlaces = load(GREEN_PLACES);
  ori $at, $zero, %lo(BYTE_OFFSETS)                  ## L:574  |     11 | vec16 offsets = load(BYTE_OFFSETS);
  lqv $v04, 0, 0, $at                                ## L:574  |     12 | vec16 offsets = load(BYTE_OFFSETS);
  or $s1, $zero, $k0                                 ## L:576  |     13 | u32 from = here;
  or $s2, $zero, $k0                                 ## L:577  |     14 | u32 out = here;
  addiu $s3, $t7, 15                                 ## L:578  |     15 | u32 end = count + 15;
  andi $s3, $s3, 65520                               ## L:579  |     16 | end &= 0xFFF0;
  sll $s3, $s3, 1                                    ## L:580  |     17 | end <<= 1;
  addu $s3, $s3, $k0                                 ## L:581  |     18 | end += here;
  lqv $v05, 0, 0, $s1                                ## L:582  |     19 | a = load(from, 0);  b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:582  |     20 | a = load(from, 0);  b = load(from, 16);
  lqv $v07, 0, 32, $s1                               ## L:583  |     21 | c = load(from, 32); d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:583  |     22 | c = load(from, 32); d = load(from, 48);
  addiu $at, $zero, 85                               ## L:584  |     23 | set_vcc(0x55);
  ctc2 $at, $vcc                                     ## L:584  |    *25 | set_vcc(0x55);
  .align 3 # inline-ASM                              ## L:588  |      0 | asm(".align 3");
  LABEL_ConvertChunk_0021:
  vmrg $v09, $v05, $v06.q0                           ## L:590  |      ^ | asm_op("vmrg", greenAB, a, b.xxzzXXZZ);
  vmrg $v10, $v07, $v08.q0                           ## L:591  |     26 | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  spv $v17, 0, -16, $s2                              ## L:591  |      ^ | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  vmudl $v11, $v05, $v31.e7                          ## L:592  |    *28 | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  spv $v18, 0, -8, $s2                               ## L:592  |      ^ | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  vmudl $v12, $v06, $v31.e7                          ## L:593  |     29 | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  addiu $s1, $s1, 64                                 ## L:593  |      ^ | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  vmudl $v13, $v07, $v31.e7                          ## L:594  |     30 | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  lqv $v05, 0, 0, $s1                                ## L:594  |      ^ | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  vmudl $v14, $v08, $v31.e7                          ## L:595  |     31 | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:595  |      ^ | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  vand $v09, $v09, $v01.e1                           ## L:596  |     32 | greenAB &= k.y;                           c = load(from, 32);
  lqv $v07, 0, 32, $s1                               ## L:596  |      ^ | greenAB &= k.y;                           c = load(from, 32);
  vand $v10, $v10, $v01.e1                           ## L:597  |     33 | greenCD &= k.y;                           d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:597  |      ^ | greenCD &= k.y;                           d = load(from, 48);
  vadd $v11, $v11, $v01.e0                           ## L:598  |     34 | asm_op("vadd", restA, restA, k.x);
  vadd $v12, $v12, $v01.e0                           ## L:599  |     35 | asm_op("vadd", restB, restB, k.x);
  vadd $v09, $v09, $v01.e0                           ## L:600  |     36 | asm_op("vadd", greenAB, greenAB, k.x);
  vadd $v10, $v10, $v01.e0                           ## L:601  |     37 | asm_op("vadd", greenCD, greenCD, k.x);
  vadd $v13, $v13, $v01.e0                           ## L:602  |     38 | asm_op("vadd", restC, restC, k.x);
  vadd $v14, $v14, $v01.e0                           ## L:603  |     39 | asm_op("vadd", restD, restD, k.x);
  vmudn $v29, $v04, $v30.e7                          ## L:605  |     40 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v11                             ## L:606  |     41 | asm_op("vmadn", VTEMP, redBluePlaces, restA);
  vmadn $v15, $v03, $v09.q0                          ## L:607  |     42 | asm_op("vmadn", outA, greenPlaces, greenAB.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:608  |     43 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v12                             ## L:609  |     44 | asm_op("vmadn", VTEMP, redBluePlaces, restB);
  vmadn $v16, $v03, $v09.q1                          ## L:610  |     45 | asm_op("vmadn", outB, greenPlaces, greenAB.yywwYYWW);
  vmudn $v29, $v04, $v30.e7                          ## L:611  |     46 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  spv $v15, 0, 0, $s2                                ## L:611  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  vmadn $v29, $v02, $v13                             ## L:612  |     47 | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  addiu $s2, $s2, 32                                 ## L:612  |      ^ | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  vmadn $v17, $v03, $v10.q0                          ## L:613  |     48 | asm_op("vmadn", outC, greenPlaces, greenCD.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:614  |     49 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  spv $v16, 0, -24, $s2                              ## L:614  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  vmadn $v29, $v02, $v14                             ## L:615  |     50 | asm_op("vmadn", VTEMP, redBluePlaces, restD);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_ConvertChunk_0021              ## L:617  |      ^ | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  vmadn $v18, $v03, $v10.q1                          ## L:617  |    *52 | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  LABEL_ConvertChunk_0022:
  spv $v18, 0, -8, $s2                               ## L:620  |  ***56 | store_vec_s8(outD, out, -8);
  j ChunkDone                                        ## L:621  |     57 | goto ChunkDone;
  spv $v17, 0, -16, $s2                              ## L:619  |    *59 | store_vec_s8(outC, out, -16);
MergeChunk:
  sra $v0, $a1, 24                                   ## L:666  |      ^ | temp = target >> 24;
  bne $v0, $zero, PrepareBlend                       ## L:667  |      2 | if(temp != 0) goto PrepareBlend;
  nop                                                ## L:667  |     *4 | if(temp != 0) goto PrepareBlend;
  AddLayer:
  addu $s1, $k0, $s0                                 ## L:671  |      5 | u32 red = here + sourceAt;
  addiu $s2, $s1, 1                                  ## L:672  |      6 | u32 green = red + 1;
  addiu $s3, $s1, 2                                  ## L:673  |      7 | u32 blue = red + 2;
  or $s4, $zero, $k0                                 ## L:674  |      8 | u32 to = here;
  vxor $v02, $v00, $v00.e0                           ## L:155  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v03, $v00, $v00.e0                           ## L:155  |      9 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v04, $v00, $v00.e0                           ## L:155  |     10 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lqv $v01, 0, 0, $s4                                ## L:676  |      ^ | scene = load(to, 0);
  lbv $v02, 0, 0, $s1                                ## L:133  |     11 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s1                                ## L:133  |     12 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s1                                ## L:134  |     13 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s1                               ## L:134  |     14 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 8, 16, $s1                               ## L:139  |     15 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s1                              ## L:139  |     16 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s1                              ## L:140  |     17 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s1                              ## L:140  |     18 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 0, 0, $s2                                ## L:133  |     19 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s2                                ## L:133  |     20 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s2                                ## L:134  |     21 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s2                               ## L:134  |     22 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 8, 16, $s2                               ## L:139  |     23 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s2                              ## L:139  |     24 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s2                              ## L:140  |     25 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s2                              ## L:140  |     26 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 0, 0, $s3                                ## L:133  |     27 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s3                                ## L:133  |     28 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s3                                ## L:134  |     29 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s3                               ## L:134  |     30 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 8, 16, $s3                               ## L:139  |     31 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s3                              ## L:139  |     32 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s3                              ## L:140  |     33 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s3                              ## L:140  |     34 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  addiu $s5, $t7, 31                                 ## L:680  |     35 | u32 stop = count + 31;
  addu $s6, $s5, $t7                                 ## L:681  |     36 | u32 end = stop + count;
  andi $s5, $s5, 65504                               ## L:682  |     37 | stop &= 0xFFE0;
  andi $s6, $s6, 65504                               ## L:683  |     38 | end &= 0xFFE0;
  addu $s5, $s5, $k0                                 ## L:684  |     39 | stop += here;
  addu $s6, $s6, $k0                                 ## L:685  |     40 | end += here;
  or $s7, $zero, $t0                                 ## L:687  |     41 | u32 fetchScene = rowsLeft;
  .align 3 # inline-ASM                              ## L:689  |      0 | asm(".align 3");
  AddSixteen:
  vmudl $v29, $v01, $v30.e2                          ## L:691  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  sqv $v11, 0, -32, $s4                              ## L:691  |     42 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  vmadl $v05, $v02, $v27.e0                          ## L:692  |      ^ | asm_op("vmadl", sumR, r, k.x);             second_left(r, red);
  lbv $v02, 0, 32, $s1                               ## L:145  |     43 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 2, 36, $s1                               ## L:145  |     44 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 4, 40, $s1                               ## L:146  |     45 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v02, 6, 44, $s1                               ## L:146  |     46 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v01, $v27.e3                            ## L:693  |      ^ | VTEMP = scene | k.w;                       second_right(r, red);
  lbv $v02, 8, 48, $s1                               ## L:151  |     47 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 10, 52, $s1                              ## L:151  |     48 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 12, 56, $s1                              ## L:152  |     49 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v02, 14, 60, $s1                              ## L:152  |     50 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadl $v06, $v03, $v27.e1                          ## L:694  |      ^ | asm_op("vmadl", sumG, g, k.y);             second_left(g, green);
  lbv $v03, 0, 32, $s2                               ## L:145  |     51 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 2, 36, $s2                               ## L:145  |     52 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 4, 40, $s2                               ## L:146  |     53 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v03, 6, 44, $s2                               ## L:146  |     54 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v01, $v27.e4                            ## L:695  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 16);
  lqv $v01, 0, 16, $s4                               ## L:695  |     55 | VTEMP = scene | k.X;                       scene = load(to, 16);
  vmadl $v07, $v04, $v27.e2                          ## L:696  |      ^ | asm_op("vmadl", sumB, b, k.z);             second_right(g, green);
  lbv $v03, 8, 48, $s2                               ## L:151  |     56 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 10, 52, $s2                              ## L:151  |     57 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 12, 56, $s2                              ## L:152  |     58 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v03, 14, 60, $s2                              ## L:152  |     59 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vand $v29, $v09, $v10.v                            ## L:697  |      ^ | VTEMP = cutG & cutB;                       second_left(b, blue);
  lbv $v04, 0, 32, $s3                               ## L:145  |     60 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 2, 36, $s3                               ## L:145  |     61 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 4, 40, $s3                               ## L:146  |     62 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v04, 6, 44, $s3                               ## L:146  |     63 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadn $v11, $v08, $v27.e7                          ## L:698  |      ^ | asm_op("vmadn", out, cutR, k.W);           second_right(b, blue);
  lbv $v04, 8, 48, $s3                               ## L:151  |     64 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 10, 52, $s3                              ## L:151  |     65 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 12, 56, $s3                              ## L:152  |     66 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v04, 14, 60, $s3                              ## L:152  |     67 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vsub $v08, $v28, $v05                              ## L:699  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  addiu $s1, $s1, 64                                 ## L:699  |     68 | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  vlt $v09, $v06, $v27.e5                            ## L:700  |      ^ | cutG = min(sumG, k.Y);                     green += 64;
  addiu $s2, $s2, 64                                 ## L:700  |     69 | cutG = min(sumG, k.Y);                     green += 64;
  vlt $v10, $v07, $v27.e5                            ## L:701  |      ^ | cutB = min(sumB, k.Y);                     blue += 64;
  addiu $s3, $s3, 64                                 ## L:701  |     70 | cutB = min(sumB, k.Y);                     blue += 64;
  vmudl $v29, $v01, $v30.e2                          ## L:703  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  sqv $v11, 0, -16, $s4                              ## L:703  |     71 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  vmadl $v05, $v02, $v27.e0                          ## L:704  |      ^ | asm_op("vmadl", sumR, r, k.x);             first_left(r, red);
  lbv $v02, 0, 0, $s1                                ## L:133  |     72 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s1                                ## L:133  |     73 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s1                                ## L:134  |     74 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s1                               ## L:134  |     75 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v01, $v27.e3                            ## L:705  |      ^ | VTEMP = scene | k.w;                       first_right(r, red);
  lbv $v02, 8, 16, $s1                               ## L:139  |     76 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s1                              ## L:139  |     77 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s1                              ## L:140  |     78 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s1                              ## L:140  |     79 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadl $v06, $v03, $v27.e1                          ## L:706  |      ^ | asm_op("vmadl", sumG, g, k.y);             first_left(g, green);
  lbv $v03, 0, 0, $s2                                ## L:133  |     80 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s2                                ## L:133  |     81 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s2                                ## L:134  |     82 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s2                               ## L:134  |     83 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v01, $v27.e4                            ## L:707  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 32);
  lqv $v01, 0, 32, $s4                               ## L:707  |     84 | VTEMP = scene | k.X;                       scene = load(to, 32);
  vmadl $v07, $v04, $v27.e2                          ## L:708  |      ^ | asm_op("vmadl", sumB, b, k.z);             first_right(g, green);
  lbv $v03, 8, 16, $s2                               ## L:139  |     85 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s2                              ## L:139  |     86 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s2                              ## L:140  |     87 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s2                              ## L:140  |     88 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vand $v29, $v09, $v10.v                            ## L:709  |      ^ | VTEMP = cutG & cutB;                       first_left(b, blue);
  lbv $v04, 0, 0, $s3                                ## L:133  |     89 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s3                                ## L:133  |     90 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s3                                ## L:134  |     91 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s3                               ## L:134  |     92 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadn $v11, $v08, $v27.e7                          ## L:710  |      ^ | asm_op("vmadn", out, cutR, k.W);           first_right(b, blue);
  lbv $v04, 8, 16, $s3                               ## L:139  |     93 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s3                              ## L:139  |     94 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s3                              ## L:140  |     95 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s3                              ## L:140  |     96 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vsub $v08, $v28, $v05                              ## L:711  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  addiu $s4, $s4, 32                                 ## L:711  |     97 | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  vlt $v09, $v06, $v27.e5                            ## L:712  |      ^ | cutG = min(sumG, k.Y);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s4, $s5, AddSixteen                           ## L:715  |     98 | if(to != stop) goto AddSixteen;
  vlt $v10, $v07, $v27.e5                            ## L:714  |   *100 | cutB = min(sumB, k.Y);
  beq $s7, $zero, LABEL_MergeChunk_0025              ## L:718  |    101 | if(fetchScene != 0) {
  nop                                                ## L:718  |   *103 | if(fetchScene != 0) {
  LABEL_MergeChunk_0026:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:720  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_MergeChunk_0026              ## L:721  |    104 | fetchScene = written + targetStep;
  addu $s7, $t2, $t6                                 ## L:721  |   *106 | fetchScene = written + targetStep;
  LABEL_MergeChunk_0027:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:723  |    107 | set_dma_addr_rsp(there);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:724  |    108 | set_dma_addr_rdram(fetchScene);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  or $s7, $zero, $zero                               ## L:726  |    109 | fetchScene = 0;
  mtc0 $t4, COP0_DMA_READ                            ## L:727  |   *111 | set_dma_read(targetShape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_MergeChunk_0025:
  bne $s4, $s6, AddSixteen                           ## L:731  |    112 | if(to != end) goto AddSixteen;
  or $s5, $zero, $s6                                 ## L:730  |   *114 | stop = end;
  sqv $v11, 0, -32, $s4                              ## L:733  |    115 | store(out, to, -32);
  vand $v29, $v09, $v10.v                            ## L:734  |      ^ | VTEMP = cutG & cutB;
  vmadn $v11, $v08, $v27.e7                          ## L:735  |    116 | asm_op("vmadn", out, cutR, k.W);
  sll $v0, $a1, 7                                    ## L:736  |      ^ | temp = target << 7;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bgez $v0, ChunkDone                                ## L:739  |    117 | if(temp >= 0) goto ChunkDone;
  sqv $v11, 0, -16, $s4                              ## L:738  | ***121 | store(out, to, -16);
  jal InvertScene                                    ## L:741  |    122 | InvertScene();
  nop                                                ## L:741  |   *124 | InvertScene();
  j ChunkDone                                        ## L:742  |    125 | goto ChunkDone;
  nop                                                ## L:742  |   *127 | goto ChunkDone;
  PrepareBlend:
  sll $v0, $a1, 6                                    ## L:362  |    128 | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:363  |    129 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_MergeChunk_002A              ## L:1205 |   *131 | u32<$t7> count;
  LABEL_MergeChunk_002A:
  sll $v0, $a1, 7                                    ## L:356  |    132 | temp = target << 7;
  bgez $v0, AddLayer                                 ## L:357  |    133 | if(temp < 0) InvertScene();
  nop                                                ## L:357  |   *135 | if(temp < 0) InvertScene();
  jal InvertScene                                    ## L:357  |    136 | if(temp < 0) InvertScene();
  nop                                                ## L:357  |   *138 | if(temp < 0) InvertScene();
  LABEL_MergeChunk_002B:
  j AddLayer                                         ## L:747  |    139 | goto AddLayer;
  nop                                                ## L:747  |   *141 | goto AddLayer;
ClampChunk:
  sll $s2, $t7, 2                                    ## L:778  |      ^ | u32<$s2> end = count << 2;
  addu $s2, $s2, $k0                                 ## L:779  |      2 | end += here;
  jal ClampSpan                                      ## L:780  |      3 | ClampSpan(from, end, ceiling); ## Args: $s1, $s2, $v26
  or $s1, $zero, $k0                                 ## L:777  |     *5 | u32<$s1> from = here;
  j ChunkDone                                        ## L:781  |      6 | goto ChunkDone;
  nop                                                ## L:781  |     *8 | goto ChunkDone;
Convert565Chunk:
  ori $at, $zero, %lo(MASKS)                         ## L:808  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:808  |      2 | vec16 masks = load(MASKS);
  or $s1, $zero, $k0                                 ## L:810  |      3 | u32 at = here;
  addiu $s2, $t7, 31                                 ## L:811  |      4 | u32 end = count + 31;
  andi $s2, $s2, 65504                               ## L:812  |      5 | end &= 0xFFE0;
  sll $s2, $s2, 1                                    ## L:813  |      6 | end <<= 1;
  addu $s2, $s2, $k0                                 ## L:814  |      7 | end += here;
  lqv $v02, 0, 0, $s1                                ## L:815  |      8 | a = load(at, 0);  b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:815  |      9 | a = load(at, 0);  b = load(at, 16);
  lqv $v04, 0, 32, $s1                               ## L:816  |     10 | c = load(at, 32); d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:816  |    *12 | c = load(at, 32); d = load(at, 48);
  .align 3 # inline-ASM                              ## L:817  |      0 | asm(".align 3");
  LABEL_Convert565Chunk_002C:
  vnor $v06, $v02, $v01.e3                           ## L:819  |      ^ | blueA = a ~| masks.w;                    store(outA, at, -64);
  sqv $v10, 0, -64, $s1                              ## L:819  |     13 | blueA = a ~| masks.w;                    store(outA, at, -64);
  vnor $v07, $v03, $v01.e3                           ## L:820  |      ^ | blueB = b ~| masks.w;                    store(outB, at, -48);
  sqv $v11, 0, -48, $s1                              ## L:820  |    *15 | blueB = b ~| masks.w;                    store(outB, at, -48);
  vnor $v08, $v04, $v01.e3                           ## L:821  |      ^ | blueC = c ~| masks.w;                    store(outC, at, -32);
  sqv $v12, 0, -32, $s1                              ## L:821  |     16 | blueC = c ~| masks.w;                    store(outC, at, -32);
  vnor $v09, $v05, $v01.e3                           ## L:822  |      ^ | blueD = d ~| masks.w;                    store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:822  |     17 | blueD = d ~| masks.w;                    store(outD, at, -16);
  vor $v29, $v02, $v01.e6                            ## L:823  |      ^ | VTEMP = a | masks.Z;                     at += 64;
  addiu $s1, $s1, 64                                 ## L:823  |     18 | VTEMP = a | masks.Z;                     at += 64;
  vmadn $v10, $v06, $v01.e0                          ## L:824  |      ^ | asm_op("vmadn", outA, blueA, masks.x);   a = load(at, 0);
  lqv $v02, 0, 0, $s1                                ## L:824  |     19 | asm_op("vmadn", outA, blueA, masks.x);   a = load(at, 0);
  vor $v29, $v03, $v01.e6                            ## L:825  |      ^ | VTEMP = b | masks.Z;
  vmadn $v11, $v07, $v01.e0                          ## L:826  |     20 | asm_op("vmadn", outB, blueB, masks.x);   b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:826  |      ^ | asm_op("vmadn", outB, blueB, masks.x);   b = load(at, 16);
  vor $v29, $v04, $v01.e6                            ## L:827  |     21 | VTEMP = c | masks.Z;
  vmadn $v12, $v08, $v01.e0                          ## L:828  |     22 | asm_op("vmadn", outC, blueC, masks.x);   c = load(at, 32);
  lqv $v04, 0, 32, $s1                               ## L:828  |      ^ | asm_op("vmadn", outC, blueC, masks.x);   c = load(at, 32);
  vor $v29, $v05, $v01.e6                            ## L:829  |     23 | VTEMP = d | masks.Z;                     d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:829  |      ^ | VTEMP = d | masks.Z;                     d = load(at, 48);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s1, $s2, LABEL_Convert565Chunk_002C           ## L:831  |     24 | asm_op("vmadn", outD, blueD, masks.x);
  vmadn $v13, $v09, $v01.e0                          ## L:831  |    *26 | asm_op("vmadn", outD, blueD, masks.x);
  LABEL_Convert565Chunk_002D:
  sqv $v11, 0, -48, $s1                              ## L:833  |     27 | store(outA, at, -64); store(outB, at, -48);
  sqv $v12, 0, -32, $s1                              ## L:834  |     28 | store(outC, at, -32); store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:834  |    *30 | store(outC, at, -32); store(outD, at, -16);
  j ChunkDone                                        ## L:835  |     31 | goto ChunkDone;
  sqv $v10, 0, -64, $s1                              ## L:833  |    *33 | store(outA, at, -64); store(outB, at, -48);
ReduceDepthChunk:
  or $s1, $zero, $k0                                 ## L:863  |      ^ | u32 from = here;
  or $s2, $zero, $k0                                 ## L:864  |      2 | u32 out = here;
  sll $s3, $t7, 2                                    ## L:865  |      3 | u32 end = count << 2;
  addu $s3, $s3, $k0                                 ## L:866  |      4 | end += here;
  LABEL_ReduceDepthChunk_002E:
  lsv $v01, 0, 0, $s1                                ## L:868  |      5 | a.x = load(from, 0).x;   a.y = load(from, 4).x;
  lsv $v01, 2, 4, $s1                                ## L:868  |      6 | a.x = load(from, 0).x;   a.y = load(from, 4).x;
  lsv $v01, 4, 8, $s1                                ## L:869  |      7 | a.z = load(from, 8).x;   a.w = load(from, 12).x;
  lsv $v01, 6, 12, $s1                               ## L:869  |      8 | a.z = load(from, 8).x;   a.w = load(from, 12).x;
  lsv $v01, 8, 16, $s1                               ## L:870  |      9 | a.X = load(from, 16).x;  a.Y = load(from, 20).x;
  lsv $v01, 10, 20, $s1                              ## L:870  |     10 | a.X = load(from, 16).x;  a.Y = load(from, 20).x;
  lsv $v01, 12, 24, $s1                              ## L:871  |     11 | a.Z = load(from, 24).x; a.W = load(from, 28).x;
  lsv $v01, 14, 28, $s1                              ## L:871  |     12 | a.Z = load(from, 24).x; a.W = load(from, 28).x;
  lsv $v02, 0, 32, $s1                               ## L:872  |     13 | b.x = load(from, 32).x;  b.y = load(from, 36).x;
  lsv $v02, 2, 36, $s1                               ## L:872  |     14 | b.x = load(from, 32).x;  b.y = load(from, 36).x;
  lsv $v02, 4, 40, $s1                               ## L:873  |     15 | b.z = load(from, 40).x;  b.w = load(from, 44).x;
  lsv $v02, 6, 44, $s1                               ## L:873  |     16 | b.z = load(from, 40).x;  b.w = load(from, 44).x;
  lsv $v02, 8, 48, $s1                               ## L:874  |     17 | b.X = load(from, 48).x;  b.Y = load(from, 52).x;
  lsv $v02, 10, 52, $s1                              ## L:874  |     18 | b.X = load(from, 48).x;  b.Y = load(from, 52).x;
  lsv $v02, 12, 56, $s1                              ## L:875  |     19 | b.Z = load(from, 56).x; b.W = load(from, 60).x;
  lsv $v02, 14, 60, $s1                              ## L:875  |     20 | b.Z = load(from, 56).x; b.W = load(from, 60).x;
  addiu $s1, $s1, 64                                 ## L:876  |     21 | from += 64;
  addiu $s2, $s2, 32                                 ## L:877  |     22 | out += 32;
  subu $v0, $s3, $s1                                 ## L:878  |     23 | temp = end - from;
  sqv $v01, 0, -32, $s2                              ## L:879  |     24 | store(a, out, -32);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bgtz $v0, LABEL_ReduceDepthChunk_002E              ## L:881  |     25 | store(b, out, -16);
  sqv $v02, 0, -16, $s2                              ## L:881  |    *27 | store(b, out, -16);
  LABEL_ReduceDepthChunk_002F:
  j ChunkDone                                        ## L:883  |     28 | goto ChunkDone;
  nop                                                ## L:883  |    *30 | goto ChunkDone;
Upsample:
  ori $v1, $zero, %lo(SLOTS)                         ## L:994  |      ^ | u32<$v1> sourceRow = SLOTS;
  addiu $s0, $v1, 1472                               ## L:995  |      2 | u32<$s0> evenLight = sourceRow + 1472;
  srl $s1, $a1, 24                                   ## L:997  |      3 | u32<$s1> subtracts = target >> 24;
  ori $at, $zero, %lo(MASKS)                         ## L:998  |      4 | vec16<$v28> masks = load(MASKS);
  lqv $v28, 0, 0, $at                                ## L:998  |      5 | vec16<$v28> masks = load(MASKS);
  addiu $k0, $v1, 64                                 ## L:999  |      6 | here = sourceRow + 64;
  addiu $k1, $v1, 768                                ## L:1000 |      7 | there = sourceRow + 768;
  addiu $v1, $v1, 2816                               ## L:1001 |      8 | sourceRow += 2816;
  srl $t5, $a2, 16                                   ## L:1002 |      9 | sourceStep = strides >> 16;
  andi $t6, $a2, 65535                               ## L:1003 |     10 | targetStep = strides & 0xFFFF;
  vmudn $v29, $v00, $v00.v                           ## L:119  |      ^ | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:120  |     11 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  UpsampleStrip:
  srl $t7, $a3, 16                                   ## L:1007 |      ^ | count = size >> 16;
  sltiu $at, $t7, 321                                ## L:1008 |     12 | if(count > 320) count = 320;
  bne $at, $zero, LABEL_Upsample_0030                ## L:1008 |     13 | if(count > 320) count = 320;
  nop                                                ## L:1008 |    *15 | if(count > 320) count = 320;
  addiu $t7, $zero, 320                              ## L:1008 |     16 | if(count > 320) count = 320;
  LABEL_Upsample_0030:
  sll $v0, $t7, 16                                   ## L:1009 |     17 | temp = count << 16;
  subu $a3, $a3, $v0                                 ## L:1010 |     18 | size -= temp;
  sll $t4, $t7, 1                                    ## L:1012 |     19 | targetShape = count << 1;
  or $t2, $zero, $a1                                 ## L:1013 |     20 | written = target;
  addu $a1, $a1, $t4                                 ## L:1014 |     21 | target += targetShape;
  addiu $sp, $t4, 63                                 ## L:1015 |     22 | span = targetShape + 63;
  andi $sp, $sp, 65472                               ## L:1016 |     23 | span &= 0xFFC0;
  addiu $t4, $t4, 65535                              ## L:1017 |     24 | targetShape -= 1;
  andi $t8, $fp, 65535                               ## L:1019 |     25 | rows = layout & 0xFFFF;
  srl $t3, $fp, 16                                   ## L:1020 |     26 | sourceShape = layout >> 16;
  sll $t3, $t3, 1                                    ## L:1021 |     27 | sourceShape <<= 1;
  addiu $v0, $t7, 8                                  ## L:1022 |     28 | temp = count + 8;
  sltu $at, $v0, $t3                                 ## L:1023 |     29 | if(sourceShape > temp) sourceShape = temp;
  beq $at, $zero, LABEL_Upsample_0031                ## L:1023 |     30 | if(sourceShape > temp) sourceShape = temp;
  andi $t0, $a3, 65535                               ## L:1011 |    *32 | rowsLeft = size & 0xFFFF;
  or $t3, $zero, $v0                                 ## L:1023 |     33 | if(sourceShape > temp) sourceShape = temp;
  LABEL_Upsample_0031:
  addiu $t3, $t3, 65535                              ## L:1024 |     34 | sourceShape -= 1;
  or $t1, $zero, $a0                                 ## L:1025 |     35 | nextSource = source;
  addu $a0, $a0, $t7                                 ## L:1026 |     36 | source += count;
  sll $v0, $t7, 15                                   ## L:1027 |     37 | temp = count << 15;
  subu $fp, $fp, $v0                                 ## L:1028 |     38 | layout -= temp;
  LABEL_Upsample_0032:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0032                ## L:73   |     39 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |    *41 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0033:
  mtc0 $v1, COP0_DMA_SPADDR                          ## L:89   |     42 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |     43 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:91   |   **46 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_Upsample_0034:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0034                ## L:73   |     47 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |    *49 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0035:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:89   |     50 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:90   |     51 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:91   |   **54 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_Upsample_0036:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |     55 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0036                ## L:59   |   **58 | asm("## fence");
  nop                                                ## L:59   |    *60 | asm("## fence");
  LABEL_Upsample_0037:
  addiu $t0, $t0, 65535                              ## L:1034 |     61 | rowsLeft -= 1;
  beq $t0, $zero, Widen                              ## L:1035 |     62 | if(rowsLeft != 0) {
  or $t9, $zero, $zero                               ## L:1033 |    *64 | oddRow = 0;
  addu $v0, $t2, $t6                                 ## L:1036 |     65 | temp = written + targetStep;
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:89   |     66 | set_dma_addr_rsp(buffer);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:90   |     67 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:91   |   **70 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_Upsample_0038:
  j Widen                                            ## L:1039 |     71 | goto Widen;
  nop                                                ## L:1039 |    *73 | goto Widen;
  LABEL_Upsample_0039:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |     74 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0039                ## L:59   |   **77 | asm("## fence");
  nop                                                ## L:59   |    *79 | asm("## fence");
  LABEL_Upsample_003A:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:1043 |     80 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:1044 |     81 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:1046 |     82 | written += targetStep;
  xori $t9, $t9, 704                                 ## L:1047 |     83 | oddRow ^= 704;
  mtc0 $t4, COP0_DMA_WRITE                           ## L:1048 |     84 | set_dma_write(targetShape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  addiu $t0, $t0, 65535                              ## L:1050 |     85 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_Upsample_003B                ## L:1051 |     86 | if(rowsLeft != 0) {
  nop                                                ## L:1051 |    *88 | if(rowsLeft != 0) {
  addu $s2, $t2, $t6                                 ## L:1052 |     89 | u32 next = written + targetStep;
  LABEL_Upsample_003C:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_003C                ## L:73   |     90 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |    *92 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_003D:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:89   |     93 | set_dma_addr_rsp(buffer);
  mtc0 $s2, COP0_DMA_RAMADDR                         ## L:90   |     94 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:91   |   **97 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  LABEL_Upsample_003B:
  beq $t9, $zero, Add                                ## L:1055 |     98 | if(oddRow == 0) goto Add;
  nop                                                ## L:1055 |   *100 | if(oddRow == 0) goto Add;
  Widen:
  addu $s2, $v1, $t3                                 ## L:910  |    101 | u32 from = sourceRow + sourceShape;
  lhu $s3, -1($s2)                                   ## L:911  |    102 | u16 last = load(from, -1);
  addiu $s4, $s0, 65472                              ## L:912  |    103 | u32 to = evenLight - 64;
  addu $s5, $s0, $sp                                 ## L:913  |    104 | u32 end = evenLight + span;
  sh $s3, 1($s2)                                     ## L:914  |    105 | store(last, from, 1);
  or $s2, $zero, $v1                                 ## L:916  |    106 | from = sourceRow;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  j WidenLoads                                       ## L:919  |    107 | goto WidenLoads;
  addiu $s3, $v1, 2                                  ## L:918  |   *109 | u32 fromOdd = sourceRow + 2;
  .align 3 # inline-ASM                              ## L:922  |      0 | asm(".align 3");
  WidenThirtyTwo:
  vand $v01, $v01, $v28.e0                           ## L:924  |    110 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v02, $v02, $v28.e0                           ## L:924  |    111 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v03, $v03, $v28.e0                           ## L:924  |    112 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vand $v04, $v04, $v28.e0                           ## L:924  |    113 | a &= masks.x; b &= masks.x; c &= masks.x; d &= masks.x;
  vxor $v05, $v01, $v01.q0                           ## L:925  |    114 | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  sqv $v17, 0, 640, $s4                              ## L:925  |      ^ | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  vxor $v06, $v02, $v02.q0                           ## L:926  |    115 | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  sqv $v18, 0, 656, $s4                              ## L:926  |      ^ | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  vxor $v07, $v03, $v03.q0                           ## L:927  |    116 | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  sqv $v19, 0, 672, $s4                              ## L:927  |      ^ | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  vxor $v08, $v04, $v04.q0                           ## L:928  |    117 | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  sqv $v20, 0, 688, $s4                              ## L:928  |      ^ | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  vand $v05, $v05, $v28.e2                           ## L:929  |    118 | ta &= masks.z;                             store(evenA, to, -64);
  sqv $v09, 0, -64, $s4                              ## L:929  |      ^ | ta &= masks.z;                             store(evenA, to, -64);
  vand $v06, $v06, $v28.e2                           ## L:930  |    119 | tb &= masks.z;                             store(evenB, to, -48);
  sqv $v10, 0, -48, $s4                              ## L:930  |      ^ | tb &= masks.z;                             store(evenB, to, -48);
  vand $v07, $v07, $v28.e2                           ## L:931  |    120 | tc &= masks.z;                             store(evenC, to, -32);
  sqv $v11, 0, -32, $s4                              ## L:931  |      ^ | tc &= masks.z;                             store(evenC, to, -32);
  vand $v08, $v08, $v28.e2                           ## L:932  |    121 | td &= masks.z;                             store(evenD, to, -16);
  sqv $v12, 0, -16, $s4                              ## L:932  |      ^ | td &= masks.z;                             store(evenD, to, -16);
  vand $v29, $v01, $v01.q0                           ## L:933  |    122 | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  lqv $v13, 0, 0, $s4                                ## L:933  |      ^ | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  vmadl $v09, $v05, $v31.e0                          ## L:934  |    123 | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  lqv $v14, 0, 16, $s4                               ## L:934  |      ^ | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  vand $v29, $v02, $v02.q0                           ## L:935  |    124 | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  lqv $v15, 0, 32, $s4                               ## L:935  |      ^ | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  vmadl $v10, $v06, $v31.e0                          ## L:936  |    125 | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  lqv $v16, 0, 48, $s4                               ## L:936  |      ^ | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  WidenLoads:
  vand $v29, $v03, $v03.q0                           ## L:938  |    126 | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  llv $v01, 0, 0, $s2                                ## L:938  |      ^ | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  vmadl $v11, $v07, $v31.e0                          ## L:939  |    127 | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  llv $v01, 4, 0, $s3                                ## L:939  |      ^ | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  vand $v29, $v04, $v04.q0                           ## L:940  |    128 | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  llv $v01, 8, 4, $s2                                ## L:940  |      ^ | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  vmadl $v12, $v08, $v31.e0                          ## L:941  |    129 | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  llv $v01, 12, 4, $s3                               ## L:941  |      ^ | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  vxor $v05, $v09, $v13.v                            ## L:943  |    130 | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  llv $v02, 0, 8, $s2                                ## L:943  |      ^ | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  vxor $v06, $v10, $v14.v                            ## L:944  |    131 | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  llv $v02, 4, 8, $s3                                ## L:944  |      ^ | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  vxor $v07, $v11, $v15.v                            ## L:945  |    132 | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  llv $v02, 8, 12, $s2                               ## L:945  |      ^ | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  vxor $v08, $v12, $v16.v                            ## L:946  |    133 | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  llv $v02, 12, 12, $s3                              ## L:946  |      ^ | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  vand $v05, $v05, $v28.e2                           ## L:947  |    134 | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  llv $v03, 0, 16, $s2                               ## L:947  |      ^ | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  vand $v06, $v06, $v28.e2                           ## L:948  |    135 | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  llv $v03, 4, 16, $s3                               ## L:948  |      ^ | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  vand $v07, $v07, $v28.e2                           ## L:949  |    136 | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  llv $v03, 8, 20, $s2                               ## L:949  |      ^ | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  vand $v08, $v08, $v28.e2                           ## L:950  |    137 | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  llv $v03, 12, 20, $s3                              ## L:950  |      ^ | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  vand $v29, $v09, $v13.v                            ## L:951  |    138 | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  llv $v04, 0, 24, $s2                               ## L:951  |      ^ | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  vmadl $v17, $v05, $v31.e0                          ## L:952  |    139 | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  llv $v04, 4, 24, $s3                               ## L:952  |      ^ | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  vand $v29, $v10, $v14.v                            ## L:953  |    140 | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  llv $v04, 8, 28, $s2                               ## L:953  |      ^ | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  vmadl $v18, $v06, $v31.e0                          ## L:954  |    141 | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  llv $v04, 12, 28, $s3                              ## L:954  |      ^ | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  vand $v29, $v11, $v15.v                            ## L:955  |    142 | VTEMP = evenC & lastC;                     from += 32;
  addiu $s2, $s2, 32                                 ## L:955  |      ^ | VTEMP = evenC & lastC;                     from += 32;
  vmadl $v19, $v07, $v31.e0                          ## L:956  |    143 | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  addiu $s4, $s4, 64                                 ## L:956  |      ^ | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  vand $v29, $v12, $v16.v                            ## L:957  |    144 | VTEMP = evenD & lastD;                     fromOdd += 32;
  addiu $s3, $s3, 32                                 ## L:957  |      ^ | VTEMP = evenD & lastD;                     fromOdd += 32;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s4, $s5, WidenThirtyTwo                       ## L:960  |    145 | if(to != end) goto WidenThirtyTwo;
  vmadl $v20, $v08, $v31.e0                          ## L:959  |   *147 | asm_op("vmadl", oddD, td, VSHIFT8.x);
  sqv $v09, 0, -64, $s4                              ## L:962  |    148 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v10, 0, -48, $s4                              ## L:962  |    149 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v11, 0, -32, $s4                              ## L:962  |    150 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v12, 0, -16, $s4                              ## L:962  |    151 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v17, 0, 640, $s4                              ## L:963  |    152 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v18, 0, 656, $s4                              ## L:963  |    153 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v19, 0, 672, $s4                              ## L:963  |    154 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v20, 0, 688, $s4                              ## L:963  |    155 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  addiu $t8, $t8, 65535                              ## L:1060 |    156 | rows -= 1;
  or $s2, $zero, $t8                                 ## L:1062 |    157 | s32 more = rows;
  blez $s2, LABEL_Upsample_0041                      ## L:1063 |    158 | if(more > 0) nextSource += sourceStep;
  nop                                                ## L:1063 |   *160 | if(more > 0) nextSource += sourceStep;
  addu $t1, $t1, $t5                                 ## L:1063 |    161 | if(more > 0) nextSource += sourceStep;
  LABEL_Upsample_0041:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0041                ## L:73   |    162 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |   *164 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0042:
  mtc0 $v1, COP0_DMA_SPADDR                          ## L:89   |    165 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:90   |    166 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:91   |  **169 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  Add:
  bne $s1, $zero, InvertBefore                       ## L:1068 |    170 | if(subtracts != 0) goto InvertBefore;
  nop                                                ## L:1068 |   *172 | if(subtracts != 0) goto InvertBefore;
  AddRow:
  addu $s2, $s0, $t9                                 ## L:1071 |    173 | u32 light = evenLight + oddRow;
  or $s3, $zero, $k0                                 ## L:1072 |    174 | u32 at = here;
  addu $s4, $k0, $sp                                 ## L:1073 |    175 | u32 end = here + span;
  lqv $v01, 0, 0, $s3                                ## L:208  |    176 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v05, 0, 0, $s2                                ## L:208  |    177 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v02, 0, 16, $s3                               ## L:209  |    178 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v06, 0, 16, $s2                               ## L:209  |    179 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v03, 0, 32, $s3                               ## L:210  |    180 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v07, 0, 32, $s2                               ## L:210  |    181 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v04, 0, 48, $s3                               ## L:211  |    182 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v08, 0, 48, $s2                               ## L:211  |    183 | sceneD = load(at, 48); d = load(light, 48);
  .align 3 # inline-ASM                              ## L:212  |      0 | asm(".align 3");
  LABEL_Upsample_0044:
  vxor $v09, $v01, $v05.v                            ## L:214  |      ^ | overA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v13, 0, -64, $s3                              ## L:214  |  **186 | overA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v10, $v02, $v06.v                            ## L:215  |      ^ | overB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v14, 0, -48, $s3                              ## L:215  |    187 | overB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v11, $v03, $v07.v                            ## L:216  |      ^ | overC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v15, 0, -32, $s3                              ## L:216  |    188 | overC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v12, $v04, $v08.v                            ## L:217  |      ^ | overD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v16, 0, -16, $s3                              ## L:217  |    189 | overD = sceneD ^ d;                        store(outD, at, -16);
  vand $v09, $v09, $v28.e2                           ## L:218  |      ^ | overA &= masks.z;                          at += 64;
  addiu $s3, $s3, 64                                 ## L:218  |    190 | overA &= masks.z;                          at += 64;
  vand $v10, $v10, $v28.e2                           ## L:219  |      ^ | overB &= masks.z;                          light += 64;
  addiu $s2, $s2, 64                                 ## L:219  |    191 | overB &= masks.z;                          light += 64;
  vand $v11, $v11, $v28.e2                           ## L:220  |      ^ | overC &= masks.z;
  vand $v12, $v12, $v28.e2                           ## L:221  |    192 | overD &= masks.z;
  vand $v29, $v01, $v05.v                            ## L:222  |    193 | VTEMP = sceneA & a; asm_op("vmadl", overA, overA, VSHIFT8.x);
  vmadl $v09, $v09, $v31.e0                          ## L:222  |    194 | VTEMP = sceneA & a; asm_op("vmadl", overA, overA, VSHIFT8.x);
  vand $v29, $v02, $v06.v                            ## L:223  |    195 | VTEMP = sceneB & b; asm_op("vmadl", overB, overB, VSHIFT8.x);
  vmadl $v10, $v10, $v31.e0                          ## L:223  |    196 | VTEMP = sceneB & b; asm_op("vmadl", overB, overB, VSHIFT8.x);
  vand $v29, $v03, $v07.v                            ## L:224  |    197 | VTEMP = sceneC & c; asm_op("vmadl", overC, overC, VSHIFT8.x);
  vmadl $v11, $v11, $v31.e0                          ## L:224  |    198 | VTEMP = sceneC & c; asm_op("vmadl", overC, overC, VSHIFT8.x);
  vand $v29, $v04, $v08.v                            ## L:225  |    199 | VTEMP = sceneD & d; asm_op("vmadl", overD, overD, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:225  |    200 | VTEMP = sceneD & d; asm_op("vmadl", overD, overD, VSHIFT8.x);
  vand $v09, $v09, $v28.e1                           ## L:230  |    201 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v10, $v10, $v28.e1                           ## L:230  |    202 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v11, $v11, $v28.e1                           ## L:230  |    203 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vand $v12, $v12, $v28.e1                           ## L:230  |    204 | overA &= masks.y; overB &= masks.y; overC &= masks.y; overD &= masks.y;
  vmudl $v09, $v09, $v31.e3                          ## L:231  |    205 | asm_op("vmudl", overA, overA, VSHIFT8.w); asm_op("vmudl", overB, overB, VSHIFT8.w);
  vmudl $v10, $v10, $v31.e3                          ## L:231  |    206 | asm_op("vmudl", overA, overA, VSHIFT8.w); asm_op("vmudl", overB, overB, VSHIFT8.w);
  vmudl $v11, $v11, $v31.e3                          ## L:232  |    207 | asm_op("vmudl", overC, overC, VSHIFT8.w); asm_op("vmudl", overD, overD, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:232  |    208 | asm_op("vmudl", overC, overC, VSHIFT8.w); asm_op("vmudl", overD, overD, VSHIFT8.w);
  vaddc $v29, $v01, $v05.v                           ## L:234  |    209 | VTEMP = sceneA + a;
  vmadn $v13, $v09, $v28.e3                          ## L:235  |    210 | asm_op("vmadn", outA, overA, masks.w);     a = load(light, 0);
  lqv $v05, 0, 0, $s2                                ## L:235  |      ^ | asm_op("vmadn", outA, overA, masks.w);     a = load(light, 0);
  vaddc $v29, $v02, $v06.v                           ## L:236  |    211 | VTEMP = sceneB + b;                        sceneA = load(at, 0);
  lqv $v01, 0, 0, $s3                                ## L:236  |      ^ | VTEMP = sceneB + b;                        sceneA = load(at, 0);
  vmadn $v14, $v10, $v28.e3                          ## L:237  |    212 | asm_op("vmadn", outB, overB, masks.w);     b = load(light, 16);
  lqv $v06, 0, 16, $s2                               ## L:237  |      ^ | asm_op("vmadn", outB, overB, masks.w);     b = load(light, 16);
  vaddc $v29, $v03, $v07.v                           ## L:238  |    213 | VTEMP = sceneC + c;                        sceneB = load(at, 16);
  lqv $v02, 0, 16, $s3                               ## L:238  |      ^ | VTEMP = sceneC + c;                        sceneB = load(at, 16);
  vmadn $v15, $v11, $v28.e3                          ## L:239  |    214 | asm_op("vmadn", outC, overC, masks.w);     c = load(light, 32);
  lqv $v07, 0, 32, $s2                               ## L:239  |      ^ | asm_op("vmadn", outC, overC, masks.w);     c = load(light, 32);
  vaddc $v29, $v04, $v08.v                           ## L:240  |    215 | VTEMP = sceneD + d;                        sceneC = load(at, 32);
  lqv $v03, 0, 32, $s3                               ## L:240  |      ^ | VTEMP = sceneD + d;                        sceneC = load(at, 32);
  vmadn $v16, $v12, $v28.e3                          ## L:241  |    216 | asm_op("vmadn", outD, overD, masks.w);     d = load(light, 48);
  lqv $v08, 0, 48, $s2                               ## L:241  |      ^ | asm_op("vmadn", outD, overD, masks.w);     d = load(light, 48);
  vmudn $v09, $v09, $v28.e4                          ## L:242  |    217 | overA *= masks.X;                          sceneD = load(at, 48);
  lqv $v04, 0, 48, $s3                               ## L:242  |      ^ | overA *= masks.X;                          sceneD = load(at, 48);
  vmudn $v10, $v10, $v28.e4                          ## L:243  |    218 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vmudn $v11, $v11, $v28.e4                          ## L:243  |    219 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vmudn $v12, $v12, $v28.e4                          ## L:243  |    220 | overB *= masks.X; overC *= masks.X; overD *= masks.X;
  vor $v13, $v13, $v09.v                             ## L:244  |    221 | outA |= overA; outB |= overB; outC |= overC;
  vor $v14, $v14, $v10.v                             ## L:244  |    222 | outA |= overA; outB |= overB; outC |= overC;
  vor $v15, $v15, $v11.v                             ## L:244  |    223 | outA |= overA; outB |= overB; outC |= overC;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s3, $s4, LABEL_Upsample_0044                  ## L:246  |      ^ | outD |= overD;
  vor $v16, $v16, $v12.v                             ## L:246  |   *225 | outD |= overD;
  LABEL_Upsample_0045:
  sqv $v13, 0, -64, $s3                              ## L:248  |    226 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v14, 0, -48, $s3                              ## L:248  |    227 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v15, 0, -32, $s3                              ## L:248  |    228 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v16, 0, -16, $s3                              ## L:248  |    229 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $s1, $zero, InvertAfter                        ## L:1076 |    230 | if(subtracts != 0) goto InvertAfter;
  nop                                                ## L:1076 |   *232 | if(subtracts != 0) goto InvertAfter;
  RowDone:
  or $v0, $zero, $k0                                 ## L:1078 |    233 | temp = here;
  or $k0, $zero, $k1                                 ## L:1079 |    234 | here = there;
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Upsample_0039                ## L:1082 |    235 | if(rowsLeft != 0) goto NextRow;
  or $k1, $zero, $v0                                 ## L:1081 |   *237 | there = temp;
  LABEL_Upsample_0048:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:73   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0048                ## L:73   |    238 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:73   |   *240 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0049:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:97   |    241 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:98   |    242 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:99   |  **245 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:1085 |    246 | temp = size >> 16;
  bne $v0, $zero, UpsampleStrip                      ## L:1086 |    247 | if(temp != 0) goto UpsampleStrip;
  nop                                                ## L:1086 |   *249 | if(temp != 0) goto UpsampleStrip;
  LABEL_Upsample_004B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:65   |    250 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:59   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_004B                ## L:59   |  **253 | asm("## fence");
  nop                                                ## L:59   |   *255 | asm("## fence");
  LABEL_Upsample_004C:
  j RSPQ_Loop                                        ## L:1088 |    256 | exit;
  nop                                                ## L:1088 |   *258 | exit;
  InvertBefore:
  jal InvertScene                                    ## L:1092 |    259 | InvertScene();
  nop                                                ## L:1092 |   *261 | InvertScene();
  j AddRow                                           ## L:1093 |    262 | goto AddRow;
  nop                                                ## L:1093 |   *264 | goto AddRow;
  InvertAfter:
  jal InvertScene                                    ## L:1095 |    265 | InvertScene();
  nop                                                ## L:1095 |   *267 | InvertScene();
  j RowDone                                          ## L:1096 |    268 | goto RowDone;
  nop                                                ## L:1096 |   *270 | goto RowDone;
GlowConvert:
  lui $fp, 0x180                                     ## L:1124 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1124 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1125 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ConvertChunk)                  ## L:1123 |     *5 | body = ConvertChunk;
GlowClamp:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:1151 |      ^ | vec16<$v26> ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:1151 |      2 | vec16<$v26> ceiling = load(CEILING_LANES);
  srl $v0, $a1, 24                                   ## L:1153 |      3 | temp = target >>> 24;
  sll $v0, $v0, 7                                    ## L:1154 |      4 | temp <<= 7;
  mtc2 $v0, $v28.e0                                  ## L:1155 |      5 | given.x = temp;
  ori $v1, $zero, %lo(ClampChunk)                    ## L:1157 |      6 | body = ClampChunk;
  lui $fp, 0x180                                     ## L:1158 |      7 | layout = 0x01800202;
  ori $fp, $fp, 0x202                                ## L:1158 |      8 | layout = 0x01800202;
  j WalkInPlace                                      ## L:1159 |      9 | goto WalkInPlace;
  vge $v26, $v26, $v28.e0                            ## L:1156 |    *11 | ceiling = max(ceiling, given.x);
GlowMerge:
  ori $at, $zero, %lo(MERGE_CONSTANTS)               ## L:1184 |      ^ | vec16<$v27> k = load(MERGE_CONSTANTS);
  lqv $v27, 0, 0, $at                                ## L:1184 |      2 | vec16<$v27> k = load(MERGE_CONSTANTS);
  ori $v1, $zero, %lo(MergeChunk)                    ## L:1186 |      3 | body = MergeChunk;
  lui $fp, 0x100                                     ## L:1187 |      4 | layout = 0x01000102;
  ori $fp, $fp, 0x102                                ## L:1187 |      5 | layout = 0x01000102;
  addiu $s0, $zero, 512                              ## L:1188 |      6 | sourceAt = 512;
  j Walk                                             ## L:1189 |      7 | goto Walk;
  vor $v28, $v00, $v27.e6                            ## L:1185 |     *9 | vec16<$v28> redLimit = VZERO | k.Z;
GlowUpsample:
  lw $s3, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  j Upsample                                         ## L:1215 |      2 | goto Upsample;
  or $fp, $zero, $s3                                 ## L:1214 |    **5 | layout = sourceSize;
GlowConvert565:
  lui $fp, 0x300                                     ## L:1241 |      ^ | layout = 0x03000101;
  ori $fp, $fp, 0x101                                ## L:1241 |      2 | layout = 0x03000101;
  j WalkInPlace                                      ## L:1242 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(Convert565Chunk)               ## L:1240 |     *5 | body = Convert565Chunk;
GlowReduceDepth:
  lui $fp, 0x180                                     ## L:1268 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1268 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1269 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ReduceDepthChunk)              ## L:1267 |     *5 | body = ReduceDepthChunk;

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