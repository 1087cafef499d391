## rspasm stamp: source=d43c9db3 assembly=15a84018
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
  .align 3 # inline-ASM                              ## L:149  |      ^ | asm(".align 3");
  LABEL_ClampSpan_0001:
  luv $v01, 0, 0, $s1                                ## L:151  |      1 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v02, 0, 8, $s1                                ## L:151  |      2 | a = load_vec_u8(from, 0);  b = load_vec_u8(from, 8);
  luv $v03, 0, 16, $s1                               ## L:152  |      3 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v04, 0, 24, $s1                               ## L:152  |      4 | c = load_vec_u8(from, 16); d = load_vec_u8(from, 24);
  luv $v05, 0, 32, $s1                               ## L:153  |      5 | e = load_vec_u8(from, 32); a = min(a, ceiling);
  vlt $v01, $v01, $v26                               ## L:153  |      ^ | e = load_vec_u8(from, 32); a = min(a, ceiling);
  luv $v06, 0, 40, $s1                               ## L:154  |      6 | f = load_vec_u8(from, 40); b = min(b, ceiling);
  vlt $v02, $v02, $v26                               ## L:154  |      ^ | f = load_vec_u8(from, 40); b = min(b, ceiling);
  luv $v07, 0, 48, $s1                               ## L:155  |      7 | g = load_vec_u8(from, 48); c = min(c, ceiling);
  vlt $v03, $v03, $v26                               ## L:155  |      ^ | g = load_vec_u8(from, 48); c = min(c, ceiling);
  luv $v08, 0, 56, $s1                               ## L:156  |      8 | h = load_vec_u8(from, 56); d = min(d, ceiling);
  vlt $v04, $v04, $v26                               ## L:156  |      ^ | h = load_vec_u8(from, 56); d = min(d, ceiling);
  addiu $s1, $s1, 64                                 ## L:157  |      9 | from += 64;                e = min(e, ceiling);
  vlt $v05, $v05, $v26                               ## L:157  |      ^ | from += 64;                e = min(e, ceiling);
  subu $v0, $s2, $s1                                 ## L:158  |     10 | temp = end - from;         f = min(f, ceiling);
  vlt $v06, $v06, $v26                               ## L:158  |      ^ | temp = end - from;         f = min(f, ceiling);
  suv $v01, 0, -64, $s1                              ## L:159  |     11 | store_vec_u8(a, from, -64); g = min(g, ceiling);
  vlt $v07, $v07, $v26                               ## L:159  |      ^ | store_vec_u8(a, from, -64); g = min(g, ceiling);
  suv $v02, 0, -56, $s1                              ## L:160  |     12 | store_vec_u8(b, from, -56); h = min(h, ceiling);
  vlt $v08, $v08, $v26                               ## L:160  |      ^ | store_vec_u8(b, from, -56); h = min(h, ceiling);
  suv $v03, 0, -48, $s1                              ## L:161  |     13 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v04, 0, -40, $s1                              ## L:161  |     14 | store_vec_u8(c, from, -48); store_vec_u8(d, from, -40);
  suv $v05, 0, -32, $s1                              ## L:162  |     15 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v06, 0, -24, $s1                              ## L:162  |     16 | store_vec_u8(e, from, -32); store_vec_u8(f, from, -24);
  suv $v07, 0, -16, $s1                              ## L:163  |     17 | store_vec_u8(g, from, -16);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_ClampSpan_0001                     ## L:165  |     18 | store_vec_u8(h, from, -8);
  suv $v08, 0, -8, $s1                               ## L:165  |    *20 | store_vec_u8(h, from, -8);
  LABEL_ClampSpan_0002:
  jr $ra                                             ## L:166  |     21 | } while(temp > 0)
  nop                                                ## L:166  |    *23 | } while(temp > 0)
InvertScene:
  or $s1, $zero, $k0                                 ## L:248  |      ^ | u32 from = here;
  sll $s2, $t7, 1                                    ## L:249  |      2 | u32 end = count << 1;
  addu $s2, $s2, $k0                                 ## L:250  |      3 | end += here;
  ori $at, $zero, %lo(MASKS)                         ## L:251  |      4 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:251  |      5 | vec16 masks = load(MASKS);
  .align 3 # inline-ASM                              ## L:253  |      0 | asm(".align 3");
  LABEL_InvertScene_0003:
  lqv $v02, 0, 0, $s1                                ## L:255  |      6 | a = load(from, 0);    b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:255  |      7 | a = load(from, 0);    b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:256  |      8 | c = load(from, 32);   d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:256  |      9 | c = load(from, 32);   d = load(from, 48);
  lqv $v06, 0, 64, $s1                               ## L:257  |     10 | e = load(from, 64);   a ^= masks.x;
  vxor $v02, $v02, $v01.e0                           ## L:257  |      ^ | e = load(from, 64);   a ^= masks.x;
  lqv $v07, 0, 80, $s1                               ## L:258  |     11 | f = load(from, 80);   b ^= masks.x;
  vxor $v03, $v03, $v01.e0                           ## L:258  |      ^ | f = load(from, 80);   b ^= masks.x;
  lqv $v08, 0, 96, $s1                               ## L:259  |     12 | g = load(from, 96);   c ^= masks.x;
  vxor $v04, $v04, $v01.e0                           ## L:259  |      ^ | g = load(from, 96);   c ^= masks.x;
  lqv $v09, 0, 112, $s1                              ## L:260  |     13 | h = load(from, 112);  d ^= masks.x;
  vxor $v05, $v05, $v01.e0                           ## L:260  |      ^ | h = load(from, 112);  d ^= masks.x;
  addiu $s1, $s1, 128                                ## L:261  |     14 | from += 128;          e ^= masks.x;
  vxor $v06, $v06, $v01.e0                           ## L:261  |      ^ | from += 128;          e ^= masks.x;
  subu $v0, $s2, $s1                                 ## L:262  |     15 | temp = end - from;    f ^= masks.x;
  vxor $v07, $v07, $v01.e0                           ## L:262  |      ^ | temp = end - from;    f ^= masks.x;
  sqv $v02, 0, -128, $s1                             ## L:263  |     16 | store(a, from, -128); g ^= masks.x;
  vxor $v08, $v08, $v01.e0                           ## L:263  |      ^ | store(a, from, -128); g ^= masks.x;
  sqv $v03, 0, -112, $s1                             ## L:264  |     17 | store(b, from, -112); h ^= masks.x;
  vxor $v09, $v09, $v01.e0                           ## L:264  |      ^ | store(b, from, -112); h ^= masks.x;
  sqv $v04, 0, -96, $s1                              ## L:265  |     18 | store(c, from, -96);  store(d, from, -80);
  sqv $v05, 0, -80, $s1                              ## L:265  |     19 | store(c, from, -96);  store(d, from, -80);
  sqv $v06, 0, -64, $s1                              ## L:266  |     20 | store(e, from, -64);  store(f, from, -48);
  sqv $v07, 0, -48, $s1                              ## L:266  |     21 | store(e, from, -64);  store(f, from, -48);
  sqv $v08, 0, -32, $s1                              ## L:267  |     22 | store(g, from, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_InvertScene_0003                   ## L:269  |     23 | store(h, from, -16);
  sqv $v09, 0, -16, $s1                              ## L:269  |    *25 | store(h, from, -16);
  LABEL_InvertScene_0004:
  jr $ra                                             ## L:270  |     26 | } while(temp > 0)
  nop                                                ## L:270  |    *28 | } while(temp > 0)
QuarterLayer:
  addu $s1, $k0, $s0                                 ## L:297  |      ^ | u32<$s1> from = here + sourceAt;
  sll $s2, $t7, 2                                    ## L:298  |      2 | u32<$s2> end = count << 2;
  or $s3, $zero, $ra                                 ## L:299  |      3 | u32<$s3> caller = RA;
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:300  |      4 | vec16<$v26> ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:300  |      5 | vec16<$v26> ceiling = load(CEILING_LANES);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  jal ClampSpan                                      ## L:303  |      6 | ClampSpan(from, end, ceiling); ## Args: $s1, $s2, $v26
  addu $s2, $s2, $s1                                 ## L:302  |     *8 | end += from;
  addu $s1, $k0, $s0                                 ## L:304  |      9 | from = here + sourceAt;
  ori $at, $zero, %lo(MASKS)                         ## L:305  |     10 | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:305  |     11 | vec16 masks = load(MASKS);
  LABEL_QuarterLayer_0005:
  lqv $v02, 0, 0, $s1                                ## L:308  |     12 | a = load(from, 0);  b = load(from, 16);
  lqv $v03, 0, 16, $s1                               ## L:308  |     13 | a = load(from, 0);  b = load(from, 16);
  lqv $v04, 0, 32, $s1                               ## L:309  |     14 | c = load(from, 32); d = load(from, 48);
  lqv $v05, 0, 48, $s1                               ## L:309  |    *16 | c = load(from, 32); d = load(from, 48);
  vand $v02, $v02, $v01.e1                           ## L:310  |      ^ | a &= masks.y;       from += 64;
  addiu $s1, $s1, 64                                 ## L:310  |     17 | a &= masks.y;       from += 64;
  vand $v03, $v03, $v01.e1                           ## L:311  |      ^ | b &= masks.y;       temp = end - from;
  subu $v0, $s2, $s1                                 ## L:311  |     18 | b &= masks.y;       temp = end - from;
  vand $v04, $v04, $v01.e1                           ## L:312  |      ^ | c &= masks.y;       d &= masks.y;
  vand $v05, $v05, $v01.e1                           ## L:312  |    *20 | c &= masks.y;       d &= masks.y;
  vmudl $v02, $v02, $v31.e1                          ## L:313  |     21 | asm_op("vmudl", a, a, VSHIFT8.y); asm_op("vmudl", b, b, VSHIFT8.y);
  vmudl $v03, $v03, $v31.e1                          ## L:313  |     22 | asm_op("vmudl", a, a, VSHIFT8.y); asm_op("vmudl", b, b, VSHIFT8.y);
  vmudl $v04, $v04, $v31.e1                          ## L:314  |     23 | asm_op("vmudl", c, c, VSHIFT8.y); asm_op("vmudl", d, d, VSHIFT8.y);
  vmudl $v05, $v05, $v31.e1                          ## L:314  |    *25 | asm_op("vmudl", c, c, VSHIFT8.y); asm_op("vmudl", d, d, VSHIFT8.y);
  sqv $v02, 0, -64, $s1                              ## L:315  |      ^ | store(a, from, -64); store(b, from, -48);
  sqv $v03, 0, -48, $s1                              ## L:315  |     26 | store(a, from, -64); store(b, from, -48);
  sqv $v04, 0, -32, $s1                              ## L:316  |     27 | store(c, from, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_QuarterLayer_0005                  ## L:318  |     28 | store(d, from, -16);
  sqv $v05, 0, -16, $s1                              ## L:318  |    *30 | store(d, from, -16);
  LABEL_QuarterLayer_0006:
  j $s3                                              ## L:320  |     31 | goto caller;
  nop                                                ## L:320  |    *33 | goto caller;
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
  beq $at, $zero, LABEL_Walk_0007                    ## L:398  |      8 | if(width > capacity) width = capacity;
  nop                                                ## L:398  |    *10 | if(width > capacity) width = capacity;
  or $s2, $zero, $s1                                 ## L:398  |     11 | if(width > capacity) width = capacity;
  LABEL_Walk_0007:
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
  LABEL_Walk_0008:
  addiu $t8, $t8, 1                                  ## L:426  |     37 | rows += 1;
  addu $t5, $t5, $s3                                 ## L:428  |     38 | sourceStep += sourceStride;
  bne $t8, $t0, LABEL_Walk_000A                      ## L:429  |     39 | if(rows == rowsLeft) capacity = 0;
  addu $t9, $t9, $s2                                 ## L:427  |    *41 | pixels += width;
  or $s1, $zero, $zero                               ## L:429  |     42 | if(rows == rowsLeft) capacity = 0;
  LABEL_Walk_000A:
  sltu $at, $s1, $t9                                 ## L:430  |     43 | targetStep += targetStride;
  beq $at, $zero, LABEL_Walk_0008                    ## L:430  |     44 | targetStep += targetStride;
  addu $t6, $t6, $s5                                 ## L:430  |    *46 | targetStep += targetStride;
  LABEL_Walk_0009:
  sll $v0, $t8, 12                                   ## L:432  |     47 | temp = rows << 12;
  addu $t3, $t3, $v0                                 ## L:433  |     48 | sourceShape += temp;
  addu $t4, $t4, $v0                                 ## L:434  |     49 | targetShape += temp;
  or $sp, $zero, $t4                                 ## L:435  |     50 | fullShape = targetShape;
  sw $s2, %lo(STRIP_WIDTH)($zero)                    ## L:437  |     51 | store(width, STRIP_WIDTH);
  addu $s1, $k0, $s0                                 ## L:441  |     52 | u32 buffer = here + sourceAt;
  LABEL_Walk_000B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_000B                    ## L:62   |     53 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *55 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_000C:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:69   |     56 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |     57 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |   **60 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  beq $s0, $zero, LABEL_Walk_0010                    ## L:444  |     61 | if(sourceAt != 0) queue_read(here, written, targetShape);
  nop                                                ## L:444  |    *63 | if(sourceAt != 0) queue_read(here, written, targetShape);
  LABEL_Walk_000E:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_000E                    ## L:62   |     64 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *66 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_000F:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:69   |     67 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:70   |     68 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **71 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Walk_0010:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     72 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0010                    ## L:48   |   **75 | asm("## fence");
  nop                                                ## L:48   |    *77 | asm("## fence");
  LABEL_Walk_0011:
  j FetchNext                                        ## L:446  |     78 | goto FetchNext;
  nop                                                ## L:446  |    *80 | goto FetchNext;
  LABEL_Walk_0012:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     81 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_0012                    ## L:48   |   **84 | asm("## fence");
  nop                                                ## L:48   |    *86 | asm("## fence");
  LABEL_Walk_0013:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:450  |     87 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:451  |     88 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:453  |     89 | written += targetStep;
  mtc0 $sp, COP0_DMA_WRITE                           ## L:454  |    *91 | set_dma_write(fullShape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  FetchNext:
  subu $t0, $t0, $t8                                 ## L:458  |     92 | rowsLeft -= rows;
  sltu $at, $t0, $t8                                 ## L:460  |     93 | if(rowsLeft < rows) goto NearTheEnd;
  bne $at, $zero, NearTheEnd                         ## L:460  |     94 | if(rowsLeft < rows) goto NearTheEnd;
  or $t7, $zero, $t9                                 ## L:459  |    *96 | count = pixels;
  StartFetch:
  addu $t1, $t1, $t5                                 ## L:464  |     97 | nextSource += sourceStep;
  LABEL_Walk_0015:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:466  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_0015                    ## L:467  |     98 | buffer = there + sourceAt;
  addu $s1, $k1, $s0                                 ## L:467  |   *100 | buffer = there + sourceAt;
  LABEL_Walk_0016:
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:469  |    101 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:470  |    102 | set_dma_addr_rdram(nextSource);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  j $v1                                              ## L:474  |    103 | goto body;
  mtc0 $t3, COP0_DMA_READ                            ## L:472  |  **106 | set_dma_read(sourceShape);
  NearTheEnd:
  bne $t0, $zero, LABEL_Walk_0017                    ## L:477  |    107 | if(rowsLeft == 0) {
  nop                                                ## L:477  |   *109 | if(rowsLeft == 0) {
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  j $v1                                              ## L:479  |    110 | goto body;
  nop                                                ## L:479  |   *112 | goto body;
  LABEL_Walk_0017:
  lw $s1, %lo(STRIP_WIDTH + 0)                       ## L:482  |    113 | u32 width = load(STRIP_WIDTH);
  LABEL_Walk_0018:
  addiu $t8, $t8, 65535                              ## L:484  |    114 | rows -= 1;
  addiu $t3, $t3, 61440                              ## L:486  |    115 | sourceShape -= 0x1000;
  addiu $t4, $t4, 61440                              ## L:487  |    116 | targetShape -= 0x1000;
  bne $t8, $t0, LABEL_Walk_0018                      ## L:487  |    117 | targetShape -= 0x1000;
  subu $t9, $t9, $s1                                 ## L:485  |   *119 | pixels -= width;
  LABEL_Walk_0019:
  j StartFetch                                       ## L:490  |    120 | goto StartFetch;
  nop                                                ## L:490  |   *122 | goto StartFetch;
  ChunkDone:
  or $v0, $zero, $k0                                 ## L:493  |    123 | temp = here;
  or $k0, $zero, $k1                                 ## L:494  |    124 | here = there;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Walk_0012                    ## L:497  |    125 | if(rowsLeft != 0) goto NextChunk;
  or $k1, $zero, $v0                                 ## L:496  |   *127 | there = temp;
  LABEL_Walk_001B:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Walk_001B                    ## L:62   |    128 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *130 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Walk_001C:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |    131 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |    132 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:79   |  **135 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:500  |    136 | temp = size >> 16;
  bne $v0, $zero, Strip                              ## L:501  |    137 | if(temp != 0) goto Strip;
  nop                                                ## L:501  |   *139 | if(temp != 0) goto Strip;
  LABEL_Walk_001E:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |    140 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Walk_001E                    ## L:48   |  **143 | asm("## fence");
  nop                                                ## L:48   |   *145 | asm("## fence");
  LABEL_Walk_001F:
  j RSPQ_Loop                                        ## L:503  |    146 | exit;
  nop                                                ## L:503  |   *148 | exit;
ConvertChunk:
  sll $v0, $a1, 6                                    ## L:331  |      ^ | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:332  |      2 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_ConvertChunk_0020            ## L:1190 |     *4 | u32<$k0> here;
  LABEL_ConvertChunk_0020:
  ori $at, $zero, %lo(CONVERT_CONSTANTS)             ## L:535  |      5 | vec16 k = load(CONVERT_CONSTANTS);
  lqv $v01, 0, 0, $at                                ## L:535  |      6 | vec16 k = load(CONVERT_CONSTANTS);
  ori $at, $zero, %lo(RED_BLUE_PLACES)               ## L:536  |      7 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  lqv $v02, 0, 0, $at                                ## L:536  |      8 | vec16 redBluePlaces = load(RED_BLUE_PLACES);
  ori $at, $zero, %lo(GREEN_PLACES)                  ## L:537  |      9 | vec16 greenPlaces = load(GREEN_PLACES);
  lqv $v03, 0, 0, $at                                ## L:537  |     10 | vec16 greenPlaces = load(GREEN_PLACES);
  ori $at, $zero, %lo(BYTE_OFFSETS)                  ## L:538  |     11 | vec16 offsets = load(BYTE_OFFSETS);
  lqv $v04, 0, 0, $at                                ## L:538  |     12 | vec16 offsets = load(BYTE_OFFSETS);
  or $s1, $zero, $k0                                 ## L:540  |     13 | u32 from = here;
  or $s2, $zero, $k0                                 ## L:541  |     14 | u32 out = here;
  addiu $s3, $t7, 15                                 ## L:542  |     15 | u32 end = count + 15;
  andi $s3, $s3, 65520                               ## L:543  |     16 | end &= 0xFFF0;
  sll $s3, $s3, 1                                    ## L:544  |     17 | end <<= 1;
  addu $s3, $s3, $k0                                 ## L:545  |     18 | end += here;
  lqv $v05, 0, 0, $s1                                ## L:546  |     19 | a = load(from, 0);  b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:546  |     20 | a = load(from, 0);  b = load(from, 16);
  lqv $v07, 0, 32, $s1                               ## L:547  |     21 | c = load(from, 32); d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:547  |     22 | c = load(from, 32); d = load(from, 48);
  addiu $at, $zero, 85                               ## L:548  |     23 | set_vcc(0x55);
  ctc2 $at, $vcc                                     ## L:548  |    *25 | set_vcc(0x55);
  .align 3 # inline-ASM                              ## L:552  |      0 | asm(".align 3");
  LABEL_ConvertChunk_0021:
  vmrg $v09, $v05, $v06.q0                           ## L:554  |      ^ | asm_op("vmrg", greenAB, a, b.xxzzXXZZ);
  vmrg $v10, $v07, $v08.q0                           ## L:555  |     26 | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  spv $v17, 0, -16, $s2                              ## L:555  |      ^ | asm_op("vmrg", greenCD, c, d.xxzzXXZZ);   store_vec_s8(outC, out, -16);
  vmudl $v11, $v05, $v31.e7                          ## L:556  |    *28 | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  spv $v18, 0, -8, $s2                               ## L:556  |      ^ | asm_op("vmudl", restA, a, VSHIFT8.W);     store_vec_s8(outD, out, -8);
  vmudl $v12, $v06, $v31.e7                          ## L:557  |     29 | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  addiu $s1, $s1, 64                                 ## L:557  |      ^ | asm_op("vmudl", restB, b, VSHIFT8.W);     from += 64;
  vmudl $v13, $v07, $v31.e7                          ## L:558  |     30 | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  lqv $v05, 0, 0, $s1                                ## L:558  |      ^ | asm_op("vmudl", restC, c, VSHIFT8.W);     a = load(from, 0);
  vmudl $v14, $v08, $v31.e7                          ## L:559  |     31 | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  lqv $v06, 0, 16, $s1                               ## L:559  |      ^ | asm_op("vmudl", restD, d, VSHIFT8.W);     b = load(from, 16);
  vand $v09, $v09, $v01.e1                           ## L:560  |     32 | greenAB &= k.y;                           c = load(from, 32);
  lqv $v07, 0, 32, $s1                               ## L:560  |      ^ | greenAB &= k.y;                           c = load(from, 32);
  vand $v10, $v10, $v01.e1                           ## L:561  |     33 | greenCD &= k.y;                           d = load(from, 48);
  lqv $v08, 0, 48, $s1                               ## L:561  |      ^ | greenCD &= k.y;                           d = load(from, 48);
  vadd $v11, $v11, $v01.e0                           ## L:562  |     34 | asm_op("vadd", restA, restA, k.x);
  vadd $v12, $v12, $v01.e0                           ## L:563  |     35 | asm_op("vadd", restB, restB, k.x);
  vadd $v09, $v09, $v01.e0                           ## L:564  |     36 | asm_op("vadd", greenAB, greenAB, k.x);
  vadd $v10, $v10, $v01.e0                           ## L:565  |     37 | asm_op("vadd", greenCD, greenCD, k.x);
  vadd $v13, $v13, $v01.e0                           ## L:566  |     38 | asm_op("vadd", restC, restC, k.x);
  vadd $v14, $v14, $v01.e0                           ## L:567  |     39 | asm_op("vadd", restD, restD, k.x);
  vmudn $v29, $v04, $v30.e7                          ## L:569  |     40 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v11                             ## L:570  |     41 | asm_op("vmadn", VTEMP, redBluePlaces, restA);
  vmadn $v15, $v03, $v09.q0                          ## L:571  |     42 | asm_op("vmadn", outA, greenPlaces, greenAB.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:572  |     43 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);
  vmadn $v29, $v02, $v12                             ## L:573  |     44 | asm_op("vmadn", VTEMP, redBluePlaces, restB);
  vmadn $v16, $v03, $v09.q1                          ## L:574  |     45 | asm_op("vmadn", outB, greenPlaces, greenAB.yywwYYWW);
  vmudn $v29, $v04, $v30.e7                          ## L:575  |     46 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  spv $v15, 0, 0, $s2                                ## L:575  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outA, out, 0);
  vmadn $v29, $v02, $v13                             ## L:576  |     47 | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  addiu $s2, $s2, 32                                 ## L:576  |      ^ | asm_op("vmadn", VTEMP, redBluePlaces, restC);           out += 32;
  vmadn $v17, $v03, $v10.q0                          ## L:577  |     48 | asm_op("vmadn", outC, greenPlaces, greenCD.xxzzXXZZ);
  vmudn $v29, $v04, $v30.e7                          ## L:578  |     49 | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  spv $v16, 0, -24, $s2                              ## L:578  |      ^ | asm_op("vmudn", VTEMP, offsets, VSHIFT.W);              store_vec_s8(outB, out, -24);
  vmadn $v29, $v02, $v14                             ## L:579  |     50 | asm_op("vmadn", VTEMP, redBluePlaces, restD);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_ConvertChunk_0021              ## L:581  |      ^ | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  vmadn $v18, $v03, $v10.q1                          ## L:581  |    *52 | asm_op("vmadn", outD, greenPlaces, greenCD.yywwYYWW);
  LABEL_ConvertChunk_0022:
  spv $v18, 0, -8, $s2                               ## L:584  |  ***56 | store_vec_s8(outD, out, -8);
  j ChunkDone                                        ## L:585  |     57 | goto ChunkDone;
  spv $v17, 0, -16, $s2                              ## L:583  |    *59 | store_vec_s8(outC, out, -16);
MergeChunk:
  sra $v0, $a1, 24                                   ## L:623  |      ^ | temp = target >> 24;
  bne $v0, $zero, PrepareBlend                       ## L:624  |      2 | if(temp != 0) goto PrepareBlend;
  nop                                                ## L:624  |     *4 | if(temp != 0) goto PrepareBlend;
  AddLayer:
  addu $s1, $k0, $s0                                 ## L:628  |      5 | u32 red = here + sourceAt;
  addiu $s2, $s1, 1                                  ## L:629  |      6 | u32 green = red + 1;
  addiu $s3, $s1, 2                                  ## L:630  |      7 | u32 blue = red + 2;
  or $s4, $zero, $k0                                 ## L:631  |      8 | u32 to = here;
  vxor $v02, $v00, $v00.e0                           ## L:133  |      ^ | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v03, $v00, $v00.e0                           ## L:133  |      9 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  vxor $v04, $v00, $v00.e0                           ## L:133  |     10 | macro prepare_channel(vec16 lanes) { lanes = 0; }
  lqv $v01, 0, 0, $s4                                ## L:633  |      ^ | scene = load(to, 0);
  lbv $v02, 0, 0, $s1                                ## L:111  |     11 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s1                                ## L:111  |     12 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s1                                ## L:112  |     13 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s1                               ## L:112  |     14 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 8, 16, $s1                               ## L:117  |     15 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s1                              ## L:117  |     16 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s1                              ## L:118  |     17 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s1                              ## L:118  |     18 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 0, 0, $s2                                ## L:111  |     19 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s2                                ## L:111  |     20 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s2                                ## L:112  |     21 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s2                               ## L:112  |     22 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 8, 16, $s2                               ## L:117  |     23 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s2                              ## L:117  |     24 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s2                              ## L:118  |     25 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s2                              ## L:118  |     26 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 0, 0, $s3                                ## L:111  |     27 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s3                                ## L:111  |     28 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s3                                ## L:112  |     29 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s3                               ## L:112  |     30 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 8, 16, $s3                               ## L:117  |     31 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s3                              ## L:117  |     32 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s3                              ## L:118  |     33 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s3                              ## L:118  |     34 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  addiu $s5, $t7, 31                                 ## L:637  |     35 | u32 stop = count + 31;
  addu $s6, $s5, $t7                                 ## L:638  |     36 | u32 end = stop + count;
  andi $s5, $s5, 65504                               ## L:639  |     37 | stop &= 0xFFE0;
  andi $s6, $s6, 65504                               ## L:640  |     38 | end &= 0xFFE0;
  addu $s5, $s5, $k0                                 ## L:641  |     39 | stop += here;
  addu $s6, $s6, $k0                                 ## L:642  |     40 | end += here;
  or $s7, $zero, $t0                                 ## L:644  |     41 | u32 fetchScene = rowsLeft;
  .align 3 # inline-ASM                              ## L:646  |      0 | asm(".align 3");
  AddSixteen:
  vmudl $v29, $v01, $v30.e2                          ## L:648  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  sqv $v11, 0, -32, $s4                              ## L:648  |     42 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -32);
  vmadl $v05, $v02, $v27.e0                          ## L:649  |      ^ | asm_op("vmadl", sumR, r, k.x);             second_left(r, red);
  lbv $v02, 0, 32, $s1                               ## L:123  |     43 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 2, 36, $s1                               ## L:123  |     44 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v02, 4, 40, $s1                               ## L:124  |     45 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v02, 6, 44, $s1                               ## L:124  |     46 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v01, $v27.e3                            ## L:650  |      ^ | VTEMP = scene | k.w;                       second_right(r, red);
  lbv $v02, 8, 48, $s1                               ## L:129  |     47 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 10, 52, $s1                              ## L:129  |     48 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v02, 12, 56, $s1                              ## L:130  |     49 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v02, 14, 60, $s1                              ## L:130  |     50 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vmadl $v06, $v03, $v27.e1                          ## L:651  |      ^ | asm_op("vmadl", sumG, g, k.y);             second_left(g, green);
  lbv $v03, 0, 32, $s2                               ## L:123  |     51 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 2, 36, $s2                               ## L:123  |     52 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v03, 4, 40, $s2                               ## L:124  |     53 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v03, 6, 44, $s2                               ## L:124  |     54 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vor $v29, $v01, $v27.e4                            ## L:652  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 16);
  lqv $v01, 0, 16, $s4                               ## L:652  |     55 | VTEMP = scene | k.X;                       scene = load(to, 16);
  vmadl $v07, $v04, $v27.e2                          ## L:653  |      ^ | asm_op("vmadl", sumB, b, k.z);             second_right(g, green);
  lbv $v03, 8, 48, $s2                               ## L:129  |     56 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 10, 52, $s2                              ## L:129  |     57 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v03, 12, 56, $s2                              ## L:130  |     58 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v03, 14, 60, $s2                              ## L:130  |     59 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vand $v29, $v09, $v10.v                            ## L:654  |      ^ | VTEMP = cutG & cutB;                       second_left(b, blue);
  lbv $v04, 0, 32, $s3                               ## L:123  |     60 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 2, 36, $s3                               ## L:123  |     61 | asm_op("lbv", lanes, 0, 32, from); asm_op("lbv", lanes, 2, 36, from);
  lbv $v04, 4, 40, $s3                               ## L:124  |     62 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  lbv $v04, 6, 44, $s3                               ## L:124  |     63 | asm_op("lbv", lanes, 4, 40, from); asm_op("lbv", lanes, 6, 44, from);
  vmadn $v11, $v08, $v27.e7                          ## L:655  |      ^ | asm_op("vmadn", out, cutR, k.W);           second_right(b, blue);
  lbv $v04, 8, 48, $s3                               ## L:129  |     64 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 10, 52, $s3                              ## L:129  |     65 | asm_op("lbv", lanes, 8, 48, from);  asm_op("lbv", lanes, 10, 52, from);
  lbv $v04, 12, 56, $s3                              ## L:130  |     66 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  lbv $v04, 14, 60, $s3                              ## L:130  |     67 | asm_op("lbv", lanes, 12, 56, from); asm_op("lbv", lanes, 14, 60, from);
  vsub $v08, $v28, $v05                              ## L:656  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  addiu $s1, $s1, 64                                 ## L:656  |     68 | asm_op("vsub", cutR, redLimit, sumR);      red += 64;
  vlt $v09, $v06, $v27.e5                            ## L:657  |      ^ | asm_op("vlt", cutG, sumG, k.Y);            green += 64;
  addiu $s2, $s2, 64                                 ## L:657  |     69 | asm_op("vlt", cutG, sumG, k.Y);            green += 64;
  vlt $v10, $v07, $v27.e5                            ## L:658  |      ^ | asm_op("vlt", cutB, sumB, k.Y);            blue += 64;
  addiu $s3, $s3, 64                                 ## L:658  |     70 | asm_op("vlt", cutB, sumB, k.Y);            blue += 64;
  vmudl $v29, $v01, $v30.e2                          ## L:660  |      ^ | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  sqv $v11, 0, -16, $s4                              ## L:660  |     71 | asm_op("vmudl", VTEMP, scene, VSHIFT.z);   store(out, to, -16);
  vmadl $v05, $v02, $v27.e0                          ## L:661  |      ^ | asm_op("vmadl", sumR, r, k.x);             first_left(r, red);
  lbv $v02, 0, 0, $s1                                ## L:111  |     72 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 2, 4, $s1                                ## L:111  |     73 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v02, 4, 8, $s1                                ## L:112  |     74 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v02, 6, 12, $s1                               ## L:112  |     75 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v01, $v27.e3                            ## L:662  |      ^ | VTEMP = scene | k.w;                       first_right(r, red);
  lbv $v02, 8, 16, $s1                               ## L:117  |     76 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 10, 20, $s1                              ## L:117  |     77 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v02, 12, 24, $s1                              ## L:118  |     78 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v02, 14, 28, $s1                              ## L:118  |     79 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vmadl $v06, $v03, $v27.e1                          ## L:663  |      ^ | asm_op("vmadl", sumG, g, k.y);             first_left(g, green);
  lbv $v03, 0, 0, $s2                                ## L:111  |     80 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 2, 4, $s2                                ## L:111  |     81 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v03, 4, 8, $s2                                ## L:112  |     82 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v03, 6, 12, $s2                               ## L:112  |     83 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vor $v29, $v01, $v27.e4                            ## L:664  |      ^ | VTEMP = scene | k.X;                       scene = load(to, 32);
  lqv $v01, 0, 32, $s4                               ## L:664  |     84 | VTEMP = scene | k.X;                       scene = load(to, 32);
  vmadl $v07, $v04, $v27.e2                          ## L:665  |      ^ | asm_op("vmadl", sumB, b, k.z);             first_right(g, green);
  lbv $v03, 8, 16, $s2                               ## L:117  |     85 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 10, 20, $s2                              ## L:117  |     86 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v03, 12, 24, $s2                              ## L:118  |     87 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v03, 14, 28, $s2                              ## L:118  |     88 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vand $v29, $v09, $v10.v                            ## L:666  |      ^ | VTEMP = cutG & cutB;                       first_left(b, blue);
  lbv $v04, 0, 0, $s3                                ## L:111  |     89 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 2, 4, $s3                                ## L:111  |     90 | asm_op("lbv", lanes, 0, 0, from);  asm_op("lbv", lanes, 2, 4, from);
  lbv $v04, 4, 8, $s3                                ## L:112  |     91 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  lbv $v04, 6, 12, $s3                               ## L:112  |     92 | asm_op("lbv", lanes, 4, 8, from);  asm_op("lbv", lanes, 6, 12, from);
  vmadn $v11, $v08, $v27.e7                          ## L:667  |      ^ | asm_op("vmadn", out, cutR, k.W);           first_right(b, blue);
  lbv $v04, 8, 16, $s3                               ## L:117  |     93 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 10, 20, $s3                              ## L:117  |     94 | asm_op("lbv", lanes, 8, 16, from);  asm_op("lbv", lanes, 10, 20, from);
  lbv $v04, 12, 24, $s3                              ## L:118  |     95 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  lbv $v04, 14, 28, $s3                              ## L:118  |     96 | asm_op("lbv", lanes, 12, 24, from); asm_op("lbv", lanes, 14, 28, from);
  vsub $v08, $v28, $v05                              ## L:668  |      ^ | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  addiu $s4, $s4, 32                                 ## L:668  |     97 | asm_op("vsub", cutR, redLimit, sumR);      to += 32;
  vlt $v09, $v06, $v27.e5                            ## L:669  |      ^ | asm_op("vlt", cutG, sumG, k.Y);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s4, $s5, AddSixteen                           ## L:672  |     98 | if(to != stop) goto AddSixteen;
  vlt $v10, $v07, $v27.e5                            ## L:671  |   *100 | asm_op("vlt", cutB, sumB, k.Y);
  beq $s7, $zero, LABEL_MergeChunk_0025              ## L:675  |    101 | if(fetchScene != 0) {
  nop                                                ## L:675  |   *103 | if(fetchScene != 0) {
  LABEL_MergeChunk_0026:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:677  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_MergeChunk_0026              ## L:678  |    104 | fetchScene = written + targetStep;
  addu $s7, $t2, $t6                                 ## L:678  |   *106 | fetchScene = written + targetStep;
  LABEL_MergeChunk_0027:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:680  |    107 | set_dma_addr_rsp(there);
  mtc0 $s7, COP0_DMA_RAMADDR                         ## L:681  |    108 | set_dma_addr_rdram(fetchScene);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  or $s7, $zero, $zero                               ## L:683  |    109 | fetchScene = 0;
  mtc0 $t4, COP0_DMA_READ                            ## L:684  |   *111 | set_dma_read(targetShape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_MergeChunk_0025:
  bne $s4, $s6, AddSixteen                           ## L:688  |    112 | if(to != end) goto AddSixteen;
  or $s5, $zero, $s6                                 ## L:687  |   *114 | stop = end;
  sqv $v11, 0, -32, $s4                              ## L:690  |    115 | store(out, to, -32);
  vand $v29, $v09, $v10.v                            ## L:691  |      ^ | VTEMP = cutG & cutB;
  vmadn $v11, $v08, $v27.e7                          ## L:692  |    116 | asm_op("vmadn", out, cutR, k.W);
  sll $v0, $a1, 7                                    ## L:693  |      ^ | temp = target << 7;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgez $v0, ChunkDone                                ## L:696  |    117 | if(temp >= 0) goto ChunkDone;
  sqv $v11, 0, -16, $s4                              ## L:695  | ***121 | store(out, to, -16);
  jal InvertScene                                    ## L:698  |    122 | InvertScene();
  nop                                                ## L:698  |   *124 | InvertScene();
  j ChunkDone                                        ## L:699  |    125 | goto ChunkDone;
  nop                                                ## L:699  |   *127 | goto ChunkDone;
  PrepareBlend:
  sll $v0, $a1, 6                                    ## L:331  |    128 | temp = target << 6;
  bltz $v0, QuarterLayer                             ## L:332  |    129 | if(temp < 0) QuarterLayer();
  ori $ra, $zero, LABEL_MergeChunk_002A              ## L:1190 |   *131 | u32<$k0> here;
  LABEL_MergeChunk_002A:
  sll $v0, $a1, 7                                    ## L:325  |    132 | temp = target << 7;
  bgez $v0, AddLayer                                 ## L:326  |    133 | if(temp < 0) InvertScene();
  nop                                                ## L:326  |   *135 | if(temp < 0) InvertScene();
  jal InvertScene                                    ## L:326  |    136 | if(temp < 0) InvertScene();
  nop                                                ## L:326  |   *138 | if(temp < 0) InvertScene();
  LABEL_MergeChunk_002B:
  j AddLayer                                         ## L:704  |    139 | goto AddLayer;
  nop                                                ## L:704  |   *141 | goto AddLayer;
ClampChunk:
  sll $s2, $t7, 2                                    ## L:735  |      ^ | u32<$s2> end = count << 2;
  addu $s2, $s2, $k0                                 ## L:736  |      2 | end += here;
  jal ClampSpan                                      ## L:737  |      3 | ClampSpan(from, end, ceiling); ## Args: $s1, $s2, $v26
  or $s1, $zero, $k0                                 ## L:734  |     *5 | u32<$s1> from = here;
  j ChunkDone                                        ## L:738  |      6 | goto ChunkDone;
  nop                                                ## L:738  |     *8 | goto ChunkDone;
Convert565Chunk:
  ori $at, $zero, %lo(MASKS)                         ## L:765  |      ^ | vec16 masks = load(MASKS);
  lqv $v01, 0, 0, $at                                ## L:765  |      2 | vec16 masks = load(MASKS);
  or $s1, $zero, $k0                                 ## L:767  |      3 | u32 at = here;
  addiu $s2, $t7, 31                                 ## L:768  |      4 | u32 end = count + 31;
  andi $s2, $s2, 65504                               ## L:769  |      5 | end &= 0xFFE0;
  sll $s2, $s2, 1                                    ## L:770  |      6 | end <<= 1;
  addu $s2, $s2, $k0                                 ## L:771  |      7 | end += here;
  lqv $v02, 0, 0, $s1                                ## L:772  |      8 | a = load(at, 0);  b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:772  |      9 | a = load(at, 0);  b = load(at, 16);
  lqv $v04, 0, 32, $s1                               ## L:773  |     10 | c = load(at, 32); d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:773  |    *12 | c = load(at, 32); d = load(at, 48);
  .align 3 # inline-ASM                              ## L:774  |      0 | asm(".align 3");
  LABEL_Convert565Chunk_002C:
  vnor $v06, $v02, $v01.e5                           ## L:776  |      ^ | blueA = a ~| masks.Y;                    store(outA, at, -64);
  sqv $v10, 0, -64, $s1                              ## L:776  |     13 | blueA = a ~| masks.Y;                    store(outA, at, -64);
  vnor $v07, $v03, $v01.e5                           ## L:777  |      ^ | blueB = b ~| masks.Y;                    store(outB, at, -48);
  sqv $v11, 0, -48, $s1                              ## L:777  |    *15 | blueB = b ~| masks.Y;                    store(outB, at, -48);
  vnor $v08, $v04, $v01.e5                           ## L:778  |      ^ | blueC = c ~| masks.Y;                    store(outC, at, -32);
  sqv $v12, 0, -32, $s1                              ## L:778  |     16 | blueC = c ~| masks.Y;                    store(outC, at, -32);
  vnor $v09, $v05, $v01.e5                           ## L:779  |      ^ | blueD = d ~| masks.Y;                    store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:779  |     17 | blueD = d ~| masks.Y;                    store(outD, at, -16);
  vor $v29, $v02, $v01.e6                            ## L:780  |      ^ | VTEMP = a | masks.Z;                     at += 64;
  addiu $s1, $s1, 64                                 ## L:780  |     18 | VTEMP = a | masks.Z;                     at += 64;
  vmadn $v10, $v06, $v01.e7                          ## L:781  |      ^ | asm_op("vmadn", outA, blueA, masks.W);   a = load(at, 0);
  lqv $v02, 0, 0, $s1                                ## L:781  |     19 | asm_op("vmadn", outA, blueA, masks.W);   a = load(at, 0);
  vor $v29, $v03, $v01.e6                            ## L:782  |      ^ | VTEMP = b | masks.Z;
  vmadn $v11, $v07, $v01.e7                          ## L:783  |     20 | asm_op("vmadn", outB, blueB, masks.W);   b = load(at, 16);
  lqv $v03, 0, 16, $s1                               ## L:783  |      ^ | asm_op("vmadn", outB, blueB, masks.W);   b = load(at, 16);
  vor $v29, $v04, $v01.e6                            ## L:784  |     21 | VTEMP = c | masks.Z;
  vmadn $v12, $v08, $v01.e7                          ## L:785  |     22 | asm_op("vmadn", outC, blueC, masks.W);   c = load(at, 32);
  lqv $v04, 0, 32, $s1                               ## L:785  |      ^ | asm_op("vmadn", outC, blueC, masks.W);   c = load(at, 32);
  vor $v29, $v05, $v01.e6                            ## L:786  |     23 | VTEMP = d | masks.Z;                     d = load(at, 48);
  lqv $v05, 0, 48, $s1                               ## L:786  |      ^ | VTEMP = d | masks.Z;                     d = load(at, 48);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s1, $s2, LABEL_Convert565Chunk_002C           ## L:788  |     24 | asm_op("vmadn", outD, blueD, masks.W);
  vmadn $v13, $v09, $v01.e7                          ## L:788  |    *26 | asm_op("vmadn", outD, blueD, masks.W);
  LABEL_Convert565Chunk_002D:
  sqv $v11, 0, -48, $s1                              ## L:790  |     27 | store(outA, at, -64); store(outB, at, -48);
  sqv $v12, 0, -32, $s1                              ## L:791  |     28 | store(outC, at, -32); store(outD, at, -16);
  sqv $v13, 0, -16, $s1                              ## L:791  |    *30 | store(outC, at, -32); store(outD, at, -16);
  j ChunkDone                                        ## L:792  |     31 | goto ChunkDone;
  sqv $v10, 0, -64, $s1                              ## L:790  |    *33 | store(outA, at, -64); store(outB, at, -48);
ReduceDepthChunk:
  or $s1, $zero, $k0                                 ## L:820  |      ^ | u32 from = here;
  or $s2, $zero, $k0                                 ## L:821  |      2 | u32 out = here;
  sll $s3, $t7, 2                                    ## L:822  |      3 | u32 end = count << 2;
  addu $s3, $s3, $k0                                 ## L:823  |      4 | end += here;
  LABEL_ReduceDepthChunk_002E:
  lsv $v01, 0, 0, $s1                                ## L:825  |      5 | asm_op("lsv", a, 0, 0, from);   asm_op("lsv", a, 2, 4, from);
  lsv $v01, 2, 4, $s1                                ## L:825  |      6 | asm_op("lsv", a, 0, 0, from);   asm_op("lsv", a, 2, 4, from);
  lsv $v01, 4, 8, $s1                                ## L:826  |      7 | asm_op("lsv", a, 4, 8, from);   asm_op("lsv", a, 6, 12, from);
  lsv $v01, 6, 12, $s1                               ## L:826  |      8 | asm_op("lsv", a, 4, 8, from);   asm_op("lsv", a, 6, 12, from);
  lsv $v01, 8, 16, $s1                               ## L:827  |      9 | asm_op("lsv", a, 8, 16, from);  asm_op("lsv", a, 10, 20, from);
  lsv $v01, 10, 20, $s1                              ## L:827  |     10 | asm_op("lsv", a, 8, 16, from);  asm_op("lsv", a, 10, 20, from);
  lsv $v01, 12, 24, $s1                              ## L:828  |     11 | asm_op("lsv", a, 12, 24, from); asm_op("lsv", a, 14, 28, from);
  lsv $v01, 14, 28, $s1                              ## L:828  |     12 | asm_op("lsv", a, 12, 24, from); asm_op("lsv", a, 14, 28, from);
  lsv $v02, 0, 32, $s1                               ## L:829  |     13 | asm_op("lsv", b, 0, 32, from);  asm_op("lsv", b, 2, 36, from);
  lsv $v02, 2, 36, $s1                               ## L:829  |     14 | asm_op("lsv", b, 0, 32, from);  asm_op("lsv", b, 2, 36, from);
  lsv $v02, 4, 40, $s1                               ## L:830  |     15 | asm_op("lsv", b, 4, 40, from);  asm_op("lsv", b, 6, 44, from);
  lsv $v02, 6, 44, $s1                               ## L:830  |     16 | asm_op("lsv", b, 4, 40, from);  asm_op("lsv", b, 6, 44, from);
  lsv $v02, 8, 48, $s1                               ## L:831  |     17 | asm_op("lsv", b, 8, 48, from);  asm_op("lsv", b, 10, 52, from);
  lsv $v02, 10, 52, $s1                              ## L:831  |     18 | asm_op("lsv", b, 8, 48, from);  asm_op("lsv", b, 10, 52, from);
  lsv $v02, 12, 56, $s1                              ## L:832  |     19 | asm_op("lsv", b, 12, 56, from); asm_op("lsv", b, 14, 60, from);
  lsv $v02, 14, 60, $s1                              ## L:832  |     20 | asm_op("lsv", b, 12, 56, from); asm_op("lsv", b, 14, 60, from);
  addiu $s1, $s1, 64                                 ## L:833  |     21 | from += 64;
  addiu $s2, $s2, 32                                 ## L:834  |     22 | out += 32;
  subu $v0, $s3, $s1                                 ## L:835  |     23 | temp = end - from;
  sqv $v01, 0, -32, $s2                              ## L:836  |     24 | store(a, out, -32);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bgtz $v0, LABEL_ReduceDepthChunk_002E              ## L:838  |     25 | store(b, out, -16);
  sqv $v02, 0, -16, $s2                              ## L:838  |    *27 | store(b, out, -16);
  LABEL_ReduceDepthChunk_002F:
  j ChunkDone                                        ## L:840  |     28 | goto ChunkDone;
  nop                                                ## L:840  |    *30 | goto ChunkDone;
Upsample:
  ori $v1, $zero, %lo(SLOTS)                         ## L:946  |      ^ | u32<$v1> sourceRow = SLOTS;
  addiu $s0, $v1, 1472                               ## L:947  |      2 | u32<$s0> evenLight = sourceRow + 1472;
  ori $at, $zero, %lo(MASKS)                         ## L:949  |      3 | vec16<$v28> masks = load(MASKS);
  lqv $v28, 0, 0, $at                                ## L:949  |      4 | vec16<$v28> masks = load(MASKS);
  addiu $k0, $v1, 64                                 ## L:950  |      5 | here = sourceRow + 64;
  addiu $k1, $v1, 768                                ## L:951  |      6 | there = sourceRow + 768;
  addiu $v1, $v1, 2816                               ## L:952  |      7 | sourceRow += 2816;
  srl $t5, $a2, 16                                   ## L:953  |      8 | sourceStep = strides >> 16;
  andi $t6, $a2, 65535                               ## L:954  |      9 | targetStep = strides & 0xFFFF;
  vmudn $v29, $v00, $v00                             ## L:98   |      ^ | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:99   |     10 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  UpsampleStrip:
  srl $t7, $a3, 16                                   ## L:958  |      ^ | count = size >> 16;
  sltiu $at, $t7, 321                                ## L:959  |     11 | if(count > 320) count = 320;
  bne $at, $zero, LABEL_Upsample_0030                ## L:959  |     12 | if(count > 320) count = 320;
  nop                                                ## L:959  |    *14 | if(count > 320) count = 320;
  addiu $t7, $zero, 320                              ## L:959  |     15 | if(count > 320) count = 320;
  LABEL_Upsample_0030:
  sll $v0, $t7, 16                                   ## L:960  |     16 | temp = count << 16;
  subu $a3, $a3, $v0                                 ## L:961  |     17 | size -= temp;
  sll $t4, $t7, 1                                    ## L:963  |     18 | targetShape = count << 1;
  or $t2, $zero, $a1                                 ## L:964  |     19 | written = target;
  addu $a1, $a1, $t4                                 ## L:965  |     20 | target += targetShape;
  addiu $sp, $t4, 63                                 ## L:966  |     21 | span = targetShape + 63;
  andi $sp, $sp, 65472                               ## L:967  |     22 | span &= 0xFFC0;
  addiu $t4, $t4, 65535                              ## L:968  |     23 | targetShape -= 1;
  andi $t8, $fp, 65535                               ## L:970  |     24 | rows = layout & 0xFFFF;
  srl $t3, $fp, 16                                   ## L:971  |     25 | sourceShape = layout >> 16;
  sll $t3, $t3, 1                                    ## L:972  |     26 | sourceShape <<= 1;
  addiu $v0, $t7, 8                                  ## L:973  |     27 | temp = count + 8;
  sltu $at, $v0, $t3                                 ## L:974  |     28 | if(sourceShape > temp) sourceShape = temp;
  beq $at, $zero, LABEL_Upsample_0031                ## L:974  |     29 | if(sourceShape > temp) sourceShape = temp;
  andi $t0, $a3, 65535                               ## L:962  |    *31 | rowsLeft = size & 0xFFFF;
  or $t3, $zero, $v0                                 ## L:974  |     32 | if(sourceShape > temp) sourceShape = temp;
  LABEL_Upsample_0031:
  addiu $t3, $t3, 65535                              ## L:975  |     33 | sourceShape -= 1;
  or $t1, $zero, $a0                                 ## L:976  |     34 | nextSource = source;
  addu $a0, $a0, $t7                                 ## L:977  |     35 | source += count;
  sll $v0, $t7, 15                                   ## L:978  |     36 | temp = count << 15;
  subu $fp, $fp, $v0                                 ## L:979  |     37 | layout -= temp;
  LABEL_Upsample_0032:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0032                ## L:62   |     38 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *40 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0033:
  mtc0 $v1, COP0_DMA_SPADDR                          ## L:69   |     41 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |     42 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |   **45 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_0034:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0034                ## L:62   |     46 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *48 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0035:
  mtc0 $k0, COP0_DMA_SPADDR                          ## L:69   |     49 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:70   |     50 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **53 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_0036:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     54 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0036                ## L:48   |   **57 | asm("## fence");
  nop                                                ## L:48   |    *59 | asm("## fence");
  LABEL_Upsample_0037:
  addiu $t0, $t0, 65535                              ## L:985  |     60 | rowsLeft -= 1;
  beq $t0, $zero, Widen                              ## L:986  |     61 | if(rowsLeft != 0) {
  or $t9, $zero, $zero                               ## L:984  |    *63 | oddRow = 0;
  addu $v0, $t2, $t6                                 ## L:987  |     64 | temp = written + targetStep;
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:69   |     65 | set_dma_addr_rsp(buffer);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:70   |     66 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **69 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_0038:
  j Widen                                            ## L:990  |     70 | goto Widen;
  nop                                                ## L:990  |    *72 | goto Widen;
  LABEL_Upsample_0039:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |     73 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_0039                ## L:48   |   **76 | asm("## fence");
  nop                                                ## L:48   |    *78 | asm("## fence");
  LABEL_Upsample_003A:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:994  |     79 | set_dma_addr_rsp(there);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:995  |     80 | set_dma_addr_rdram(written);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addu $t2, $t2, $t6                                 ## L:997  |     81 | written += targetStep;
  xori $t9, $t9, 704                                 ## L:998  |     82 | oddRow ^= 704;
  mtc0 $t4, COP0_DMA_WRITE                           ## L:999  |     83 | set_dma_write(targetShape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addiu $t0, $t0, 65535                              ## L:1001 |     84 | rowsLeft -= 1;
  beq $t0, $zero, LABEL_Upsample_003B                ## L:1002 |     85 | if(rowsLeft != 0) {
  nop                                                ## L:1002 |    *87 | if(rowsLeft != 0) {
  addu $s1, $t2, $t6                                 ## L:1003 |     88 | u32 next = written + targetStep;
  LABEL_Upsample_003C:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_003C                ## L:62   |     89 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |    *91 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_003D:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:69   |     92 | set_dma_addr_rsp(buffer);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:70   |     93 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_READ                            ## L:71   |   **96 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  LABEL_Upsample_003B:
  beq $t9, $zero, Add                                ## L:1006 |     97 | if(oddRow == 0) goto Add;
  nop                                                ## L:1006 |    *99 | if(oddRow == 0) goto Add;
  Widen:
  addu $s1, $v1, $t3                                 ## L:863  |    100 | u32 from = sourceRow + sourceShape;
  lhu $s2, -1($s1)                                   ## L:864  |    101 | u16 last = load(from, -1);
  addiu $s3, $s0, 65472                              ## L:865  |    102 | u32 to = evenLight - 64;
  addu $s4, $s0, $sp                                 ## L:866  |    103 | u32 end = evenLight + span;
  sh $s2, 1($s1)                                     ## L:867  |    104 | store(last, from, 1);
  or $s1, $zero, $v1                                 ## L:869  |    105 | from = sourceRow;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  j WidenLoads                                       ## L:872  |    106 | goto WidenLoads;
  addiu $s2, $v1, 2                                  ## L:871  |   *108 | u32 fromOdd = sourceRow + 2;
  .align 3 # inline-ASM                              ## L:875  |      0 | asm(".align 3");
  WidenThirtyTwo:
  vxor $v05, $v01, $v01.q0                           ## L:877  |    109 | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  sqv $v17, 0, 640, $s3                              ## L:877  |      ^ | ta = a ^ a.xxzzXXZZ;                       store(oddA, to, 640);
  vxor $v06, $v02, $v02.q0                           ## L:878  |    110 | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  sqv $v18, 0, 656, $s3                              ## L:878  |      ^ | tb = b ^ b.xxzzXXZZ;                       store(oddB, to, 656);
  vxor $v07, $v03, $v03.q0                           ## L:879  |    111 | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  sqv $v19, 0, 672, $s3                              ## L:879  |      ^ | tc = c ^ c.xxzzXXZZ;                       store(oddC, to, 672);
  vxor $v08, $v04, $v04.q0                           ## L:880  |    112 | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  sqv $v20, 0, 688, $s3                              ## L:880  |      ^ | td = d ^ d.xxzzXXZZ;                       store(oddD, to, 688);
  vand $v05, $v05, $v28.e2                           ## L:881  |    113 | ta &= masks.z;                             store(evenA, to, -64);
  sqv $v09, 0, -64, $s3                              ## L:881  |      ^ | ta &= masks.z;                             store(evenA, to, -64);
  vand $v06, $v06, $v28.e2                           ## L:882  |    114 | tb &= masks.z;                             store(evenB, to, -48);
  sqv $v10, 0, -48, $s3                              ## L:882  |      ^ | tb &= masks.z;                             store(evenB, to, -48);
  vand $v07, $v07, $v28.e2                           ## L:883  |    115 | tc &= masks.z;                             store(evenC, to, -32);
  sqv $v11, 0, -32, $s3                              ## L:883  |      ^ | tc &= masks.z;                             store(evenC, to, -32);
  vand $v08, $v08, $v28.e2                           ## L:884  |    116 | td &= masks.z;                             store(evenD, to, -16);
  sqv $v12, 0, -16, $s3                              ## L:884  |      ^ | td &= masks.z;                             store(evenD, to, -16);
  vand $v29, $v01, $v01.q0                           ## L:885  |    117 | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  lqv $v13, 0, 0, $s3                                ## L:885  |      ^ | VTEMP = a & a.xxzzXXZZ;                    lastA = load(to, 0);
  vmadl $v09, $v05, $v31.e0                          ## L:886  |    118 | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  lqv $v14, 0, 16, $s3                               ## L:886  |      ^ | asm_op("vmadl", evenA, ta, VSHIFT8.x);     lastB = load(to, 16);
  vand $v29, $v02, $v02.q0                           ## L:887  |    119 | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  lqv $v15, 0, 32, $s3                               ## L:887  |      ^ | VTEMP = b & b.xxzzXXZZ;                    lastC = load(to, 32);
  vmadl $v10, $v06, $v31.e0                          ## L:888  |    120 | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  lqv $v16, 0, 48, $s3                               ## L:888  |      ^ | asm_op("vmadl", evenB, tb, VSHIFT8.x);     lastD = load(to, 48);
  WidenLoads:
  vand $v29, $v03, $v03.q0                           ## L:890  |    121 | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  llv $v01, 0, 0, $s1                                ## L:890  |      ^ | VTEMP = c & c.xxzzXXZZ;                    asm_op("llv", a, 0, 0, from);
  vmadl $v11, $v07, $v31.e0                          ## L:891  |    122 | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  llv $v01, 4, 0, $s2                                ## L:891  |      ^ | asm_op("vmadl", evenC, tc, VSHIFT8.x);     asm_op("llv", a, 4, 0, fromOdd);
  vand $v29, $v04, $v04.q0                           ## L:892  |    123 | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  llv $v01, 8, 4, $s1                                ## L:892  |      ^ | VTEMP = d & d.xxzzXXZZ;                    asm_op("llv", a, 8, 4, from);
  vmadl $v12, $v08, $v31.e0                          ## L:893  |    124 | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  llv $v01, 12, 4, $s2                               ## L:893  |      ^ | asm_op("vmadl", evenD, td, VSHIFT8.x);     asm_op("llv", a, 12, 4, fromOdd);
  vxor $v05, $v09, $v13.v                            ## L:895  |    125 | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  llv $v02, 0, 8, $s1                                ## L:895  |      ^ | ta = evenA ^ lastA;                        asm_op("llv", b, 0, 8, from);
  vxor $v06, $v10, $v14.v                            ## L:896  |    126 | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  llv $v02, 4, 8, $s2                                ## L:896  |      ^ | tb = evenB ^ lastB;                        asm_op("llv", b, 4, 8, fromOdd);
  vxor $v07, $v11, $v15.v                            ## L:897  |    127 | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  llv $v02, 8, 12, $s1                               ## L:897  |      ^ | tc = evenC ^ lastC;                        asm_op("llv", b, 8, 12, from);
  vxor $v08, $v12, $v16.v                            ## L:898  |    128 | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  llv $v02, 12, 12, $s2                              ## L:898  |      ^ | td = evenD ^ lastD;                        asm_op("llv", b, 12, 12, fromOdd);
  vand $v05, $v05, $v28.e2                           ## L:899  |    129 | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  llv $v03, 0, 16, $s1                               ## L:899  |      ^ | ta &= masks.z;                             asm_op("llv", c, 0, 16, from);
  vand $v06, $v06, $v28.e2                           ## L:900  |    130 | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  llv $v03, 4, 16, $s2                               ## L:900  |      ^ | tb &= masks.z;                             asm_op("llv", c, 4, 16, fromOdd);
  vand $v07, $v07, $v28.e2                           ## L:901  |    131 | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  llv $v03, 8, 20, $s1                               ## L:901  |      ^ | tc &= masks.z;                             asm_op("llv", c, 8, 20, from);
  vand $v08, $v08, $v28.e2                           ## L:902  |    132 | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  llv $v03, 12, 20, $s2                              ## L:902  |      ^ | td &= masks.z;                             asm_op("llv", c, 12, 20, fromOdd);
  vand $v29, $v09, $v13.v                            ## L:903  |    133 | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  llv $v04, 0, 24, $s1                               ## L:903  |      ^ | VTEMP = evenA & lastA;                     asm_op("llv", d, 0, 24, from);
  vmadl $v17, $v05, $v31.e0                          ## L:904  |    134 | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  llv $v04, 4, 24, $s2                               ## L:904  |      ^ | asm_op("vmadl", oddA, ta, VSHIFT8.x);      asm_op("llv", d, 4, 24, fromOdd);
  vand $v29, $v10, $v14.v                            ## L:905  |    135 | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  llv $v04, 8, 28, $s1                               ## L:905  |      ^ | VTEMP = evenB & lastB;                     asm_op("llv", d, 8, 28, from);
  vmadl $v18, $v06, $v31.e0                          ## L:906  |    136 | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  llv $v04, 12, 28, $s2                              ## L:906  |      ^ | asm_op("vmadl", oddB, tb, VSHIFT8.x);      asm_op("llv", d, 12, 28, fromOdd);
  vand $v29, $v11, $v15.v                            ## L:907  |    137 | VTEMP = evenC & lastC;                     from += 32;
  addiu $s1, $s1, 32                                 ## L:907  |      ^ | VTEMP = evenC & lastC;                     from += 32;
  vmadl $v19, $v07, $v31.e0                          ## L:908  |    138 | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  addiu $s3, $s3, 64                                 ## L:908  |      ^ | asm_op("vmadl", oddC, tc, VSHIFT8.x);      to += 64;
  vand $v29, $v12, $v16.v                            ## L:909  |    139 | VTEMP = evenD & lastD;                     fromOdd += 32;
  addiu $s2, $s2, 32                                 ## L:909  |      ^ | VTEMP = evenD & lastD;                     fromOdd += 32;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s3, $s4, WidenThirtyTwo                       ## L:912  |    140 | if(to != end) goto WidenThirtyTwo;
  vmadl $v20, $v08, $v31.e0                          ## L:911  |   *142 | asm_op("vmadl", oddD, td, VSHIFT8.x);
  sqv $v09, 0, -64, $s3                              ## L:914  |    143 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v10, 0, -48, $s3                              ## L:914  |    144 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v11, 0, -32, $s3                              ## L:914  |    145 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v12, 0, -16, $s3                              ## L:914  |    146 | store(evenA, to, -64); store(evenB, to, -48); store(evenC, to, -32); store(evenD, to, -16);
  sqv $v17, 0, 640, $s3                              ## L:915  |    147 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v18, 0, 656, $s3                              ## L:915  |    148 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v19, 0, 672, $s3                              ## L:915  |    149 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  sqv $v20, 0, 688, $s3                              ## L:915  |    150 | store(oddA, to, 640);  store(oddB, to, 656);  store(oddC, to, 672);  store(oddD, to, 688);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  addiu $t8, $t8, 65535                              ## L:1011 |    151 | rows -= 1;
  or $s1, $zero, $t8                                 ## L:1013 |    152 | s32 more = rows;
  blez $s1, LABEL_Upsample_0041                      ## L:1014 |    153 | if(more > 0) nextSource += sourceStep;
  nop                                                ## L:1014 |   *155 | if(more > 0) nextSource += sourceStep;
  addu $t1, $t1, $t5                                 ## L:1014 |    156 | if(more > 0) nextSource += sourceStep;
  LABEL_Upsample_0041:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0041                ## L:62   |    157 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *159 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0042:
  mtc0 $v1, COP0_DMA_SPADDR                          ## L:69   |    160 | set_dma_addr_rsp(buffer);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:70   |    161 | set_dma_addr_rdram(address);
  mtc0 $t3, COP0_DMA_READ                            ## L:71   |  **164 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  Add:
  sll $v0, $a1, 7                                    ## L:325  |    165 | temp = target << 7;
  bltz $v0, InvertScene                              ## L:326  |    166 | if(temp < 0) InvertScene();
  ori $ra, $zero, LABEL_Upsample_0043                ## L:1190 |   *168 | u32<$k0> here;
  LABEL_Upsample_0043:
  addu $s1, $s0, $t9                                 ## L:1021 |    169 | u32 light = evenLight + oddRow;
  or $s2, $zero, $k0                                 ## L:1022 |    170 | u32 at = here;
  addu $s3, $k0, $sp                                 ## L:1023 |    171 | u32 end = here + span;
  lqv $v01, 0, 0, $s2                                ## L:178  |    172 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v05, 0, 0, $s1                                ## L:178  |    173 | sceneA = load(at, 0);  a = load(light, 0);
  lqv $v02, 0, 16, $s2                               ## L:179  |    174 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v06, 0, 16, $s1                               ## L:179  |    175 | sceneB = load(at, 16); b = load(light, 16);
  lqv $v03, 0, 32, $s2                               ## L:180  |    176 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v07, 0, 32, $s1                               ## L:180  |    177 | sceneC = load(at, 32); c = load(light, 32);
  lqv $v04, 0, 48, $s2                               ## L:181  |    178 | sceneD = load(at, 48); d = load(light, 48);
  lqv $v08, 0, 48, $s1                               ## L:181  |    179 | sceneD = load(at, 48); d = load(light, 48);
  .align 3 # inline-ASM                              ## L:182  |      0 | asm(".align 3");
  LABEL_Upsample_0044:
  vxor $v09, $v01, $v05.v                            ## L:184  |      ^ | fitsA = sceneA ^ a;                        store(outA, at, -64);
  sqv $v13, 0, -64, $s2                              ## L:184  |  **182 | fitsA = sceneA ^ a;                        store(outA, at, -64);
  vxor $v10, $v02, $v06.v                            ## L:185  |      ^ | fitsB = sceneB ^ b;                        store(outB, at, -48);
  sqv $v14, 0, -48, $s2                              ## L:185  |    183 | fitsB = sceneB ^ b;                        store(outB, at, -48);
  vxor $v11, $v03, $v07.v                            ## L:186  |      ^ | fitsC = sceneC ^ c;                        store(outC, at, -32);
  sqv $v15, 0, -32, $s2                              ## L:186  |    184 | fitsC = sceneC ^ c;                        store(outC, at, -32);
  vxor $v12, $v04, $v08.v                            ## L:187  |      ^ | fitsD = sceneD ^ d;                        store(outD, at, -16);
  sqv $v16, 0, -16, $s2                              ## L:187  |    185 | fitsD = sceneD ^ d;                        store(outD, at, -16);
  vand $v09, $v09, $v28.e2                           ## L:188  |      ^ | fitsA &= masks.z;                          at += 64;
  addiu $s2, $s2, 64                                 ## L:188  |    186 | fitsA &= masks.z;                          at += 64;
  vand $v10, $v10, $v28.e2                           ## L:189  |      ^ | fitsB &= masks.z;                          light += 64;
  addiu $s1, $s1, 64                                 ## L:189  |    187 | fitsB &= masks.z;                          light += 64;
  vand $v11, $v11, $v28.e2                           ## L:190  |      ^ | fitsC &= masks.z;
  vand $v12, $v12, $v28.e2                           ## L:191  |    188 | fitsD &= masks.z;
  vand $v29, $v01, $v05.v                            ## L:192  |    189 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vmadl $v09, $v09, $v31.e0                          ## L:192  |    190 | VTEMP = sceneA & a; asm_op("vmadl", fitsA, fitsA, VSHIFT8.x);
  vand $v29, $v02, $v06.v                            ## L:193  |    191 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vmadl $v10, $v10, $v31.e0                          ## L:193  |    192 | VTEMP = sceneB & b; asm_op("vmadl", fitsB, fitsB, VSHIFT8.x);
  vand $v29, $v03, $v07.v                            ## L:194  |    193 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vmadl $v11, $v11, $v31.e0                          ## L:194  |    194 | VTEMP = sceneC & c; asm_op("vmadl", fitsC, fitsC, VSHIFT8.x);
  vand $v29, $v04, $v08.v                            ## L:195  |    195 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vmadl $v12, $v12, $v31.e0                          ## L:195  |    196 | VTEMP = sceneD & d; asm_op("vmadl", fitsD, fitsD, VSHIFT8.x);
  vnor $v09, $v09, $v28.e3                           ## L:197  |    197 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v10, $v10, $v28.e3                           ## L:197  |    198 | fitsA = fitsA ~| masks.w; fitsB = fitsB ~| masks.w;
  vnor $v11, $v11, $v28.e3                           ## L:198  |    199 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vnor $v12, $v12, $v28.e3                           ## L:198  |    200 | fitsC = fitsC ~| masks.w; fitsD = fitsD ~| masks.w;
  vmudl $v09, $v09, $v31.e3                          ## L:199  |    201 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v10, $v10, $v31.e3                          ## L:199  |    202 | asm_op("vmudl", fitsA, fitsA, VSHIFT8.w); asm_op("vmudl", fitsB, fitsB, VSHIFT8.w);
  vmudl $v11, $v11, $v31.e3                          ## L:200  |    203 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudl $v12, $v12, $v31.e3                          ## L:200  |    204 | asm_op("vmudl", fitsC, fitsC, VSHIFT8.w); asm_op("vmudl", fitsD, fitsD, VSHIFT8.w);
  vmudn $v09, $v09, $v28.e4                          ## L:201  |    205 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v10, $v10, $v28.e4                          ## L:201  |    206 | asm_op("vmudn", fitsA, fitsA, masks.X);   asm_op("vmudn", fitsB, fitsB, masks.X);
  vmudn $v11, $v11, $v28.e4                          ## L:202  |    207 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vmudn $v12, $v12, $v28.e4                          ## L:202  |    208 | asm_op("vmudn", fitsC, fitsC, masks.X);   asm_op("vmudn", fitsD, fitsD, masks.X);
  vnand $v13, $v05, $v09                             ## L:204  |    209 | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  lqv $v05, 0, 0, $s1                                ## L:204  |      ^ | asm_op("vnand", outA, a, fitsA);           a = load(light, 0);
  vnand $v14, $v06, $v10                             ## L:205  |    210 | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  lqv $v06, 0, 16, $s1                               ## L:205  |      ^ | asm_op("vnand", outB, b, fitsB);           b = load(light, 16);
  vnand $v15, $v07, $v11                             ## L:206  |    211 | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  lqv $v07, 0, 32, $s1                               ## L:206  |      ^ | asm_op("vnand", outC, c, fitsC);           c = load(light, 32);
  vnand $v16, $v08, $v12                             ## L:207  |    212 | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  lqv $v08, 0, 48, $s1                               ## L:207  |      ^ | asm_op("vnand", outD, d, fitsD);           d = load(light, 48);
  vsubc $v13, $v13, $v01                             ## L:208  |    213 | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  lqv $v01, 0, 0, $s2                                ## L:208  |      ^ | asm_op("vsubc", outA, outA, sceneA);       sceneA = load(at, 0);
  vsubc $v14, $v14, $v02                             ## L:209  |    214 | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  lqv $v02, 0, 16, $s2                               ## L:209  |      ^ | asm_op("vsubc", outB, outB, sceneB);       sceneB = load(at, 16);
  vsubc $v15, $v15, $v03                             ## L:210  |    215 | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  lqv $v03, 0, 32, $s2                               ## L:210  |      ^ | asm_op("vsubc", outC, outC, sceneC);       sceneC = load(at, 32);
  vsubc $v16, $v16, $v04                             ## L:211  |    216 | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  lqv $v04, 0, 48, $s2                               ## L:211  |      ^ | asm_op("vsubc", outD, outD, sceneD);       sceneD = load(at, 48);
  vnand $v13, $v13, $v09                             ## L:212  |    217 | asm_op("vnand", outA, outA, fitsA);
  vnand $v14, $v14, $v10                             ## L:213  |    218 | asm_op("vnand", outB, outB, fitsB);
  vnand $v15, $v15, $v11                             ## L:214  |    219 | asm_op("vnand", outC, outC, fitsC);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $s2, $s3, LABEL_Upsample_0044                  ## L:216  |      ^ | asm_op("vnand", outD, outD, fitsD);
  vnand $v16, $v16, $v12                             ## L:216  |   *221 | asm_op("vnand", outD, outD, fitsD);
  LABEL_Upsample_0045:
  sqv $v13, 0, -64, $s2                              ## L:218  |    222 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v14, 0, -48, $s2                              ## L:218  |    223 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v15, 0, -32, $s2                              ## L:218  |    224 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  sqv $v16, 0, -16, $s2                              ## L:218  |    225 | store(outA, at, -64); store(outB, at, -48); store(outC, at, -32); store(outD, at, -16);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sll $v0, $a1, 7                                    ## L:325  |    226 | temp = target << 7;
  bltz $v0, InvertScene                              ## L:326  |    227 | if(temp < 0) InvertScene();
  ori $ra, $zero, LABEL_Upsample_0046                ## L:1190 |   *229 | u32<$k0> here;
  LABEL_Upsample_0046:
  or $v0, $zero, $k0                                 ## L:1027 |    230 | temp = here;
  or $k0, $zero, $k1                                 ## L:1028 |    231 | here = there;
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $t0, $zero, LABEL_Upsample_0039                ## L:1031 |    232 | if(rowsLeft != 0) goto NextRow;
  or $k1, $zero, $v0                                 ## L:1030 |   *234 | there = temp;
  LABEL_Upsample_0048:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:62   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_Upsample_0048                ## L:62   |    235 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:62   |   *237 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_Upsample_0049:
  mtc0 $k1, COP0_DMA_SPADDR                          ## L:77   |    238 | set_dma_addr_rsp(buffer);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:78   |    239 | set_dma_addr_rdram(address);
  mtc0 $t4, COP0_DMA_WRITE                           ## L:79   |  **242 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  sra $v0, $a3, 16                                   ## L:1034 |    243 | temp = size >> 16;
  bne $v0, $zero, UpsampleStrip                      ## L:1035 |    244 | if(temp != 0) goto UpsampleStrip;
  nop                                                ## L:1035 |   *246 | if(temp != 0) goto UpsampleStrip;
  LABEL_Upsample_004B:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:54   |    247 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:48   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_Upsample_004B                ## L:48   |  **250 | asm("## fence");
  nop                                                ## L:48   |   *252 | asm("## fence");
  LABEL_Upsample_004C:
  j RSPQ_Loop                                        ## L:1037 |    253 | exit;
  nop                                                ## L:1037 |   *255 | exit;
GlowConvert:
  lui $fp, 0x180                                     ## L:1065 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1065 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1066 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ConvertChunk)                  ## L:1064 |     *5 | body = ConvertChunk;
GlowClamp:
  ori $at, $zero, %lo(CEILING_LANES)                 ## L:1092 |      ^ | vec16<$v26> ceiling = load(CEILING_LANES);
  lqv $v26, 0, 0, $at                                ## L:1092 |      2 | vec16<$v26> ceiling = load(CEILING_LANES);
  srl $v0, $a1, 24                                   ## L:1094 |      3 | temp = target >>> 24;
  sll $v0, $v0, 7                                    ## L:1095 |      4 | temp <<= 7;
  mtc2 $v0, $v28.e0                                  ## L:1096 |      5 | given.x = temp;
  ori $v1, $zero, %lo(ClampChunk)                    ## L:1098 |      6 | body = ClampChunk;
  lui $fp, 0x180                                     ## L:1099 |      7 | layout = 0x01800202;
  ori $fp, $fp, 0x202                                ## L:1099 |      8 | layout = 0x01800202;
  j WalkInPlace                                      ## L:1100 |      9 | goto WalkInPlace;
  vge $v26, $v26, $v28.e0                            ## L:1097 |    *11 | ceiling = max(ceiling, given.x);
GlowMerge:
  ori $at, $zero, %lo(MERGE_CONSTANTS)               ## L:1125 |      ^ | vec16<$v27> k = load(MERGE_CONSTANTS);
  lqv $v27, 0, 0, $at                                ## L:1125 |      2 | vec16<$v27> k = load(MERGE_CONSTANTS);
  ori $v1, $zero, %lo(MergeChunk)                    ## L:1127 |      3 | body = MergeChunk;
  lui $fp, 0x100                                     ## L:1128 |      4 | layout = 0x01000102;
  ori $fp, $fp, 0x102                                ## L:1128 |      5 | layout = 0x01000102;
  addiu $s0, $zero, 512                              ## L:1129 |      6 | sourceAt = 512;
  j Walk                                             ## L:1130 |      7 | goto Walk;
  vor $v28, $v00, $v27.e6                            ## L:1126 |     *9 | vec16<$v28> redLimit = VZERO | k.Z;
GlowUpsample:
  lw $s3, %lo(RSPQ_DMEM_BUFFER) - 4($gp)
  j Upsample                                         ## L:1156 |      2 | goto Upsample;
  or $fp, $zero, $s3                                 ## L:1155 |    **5 | layout = sourceSize;
GlowConvert565:
  lui $fp, 0x300                                     ## L:1182 |      ^ | layout = 0x03000101;
  ori $fp, $fp, 0x101                                ## L:1182 |      2 | layout = 0x03000101;
  j WalkInPlace                                      ## L:1183 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(Convert565Chunk)               ## L:1181 |     *5 | body = Convert565Chunk;
GlowReduceDepth:
  lui $fp, 0x180                                     ## L:1209 |      ^ | layout = 0x01800102;
  ori $fp, $fp, 0x102                                ## L:1209 |      2 | layout = 0x01800102;
  j WalkInPlace                                      ## L:1210 |      3 | goto WalkInPlace;
  ori $v1, $zero, %lo(ReduceDepthChunk)              ## L:1208 |     *5 | body = ReduceDepthChunk;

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