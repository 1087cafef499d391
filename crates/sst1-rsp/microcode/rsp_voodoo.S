## rspasm stamp: source=236738ae assembly=05e571be
## Auto-generated file, transpiled with RSPL
#define DRIVER u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox
#define STRIP u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock
#define TRANSFERS u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape
#define ITERATORS vec16<$v17> shadeLow, vec16<$v18> shadeHigh
#define COVERAGE vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> depthPassed
#define DITHER_BIAS vec16<$v28> dither
#define STRIP_AHEAD u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates
#define LEVEL u32<$s5> levelAddress, u32<$t9> texelLength
#define DIGITS vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh
#define PROJECTED vec16<$v26> sCoordinate, vec16<$v27> tCoordinate
#define CARRIED u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock, u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape, vec16<$v17> shadeLow, vec16<$v18> shadeHigh, vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> depthPassed, vec16<$v28> dither, u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates, u32<$s5> levelAddress, u32<$t9> texelLength, vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh, vec16<$v26> sCoordinate, vec16<$v27> tCoordinate
#define AT_NUMBERS 0x000
#define AT_MORE_NUMBERS 0x010
#define AT_ONES 0x020
#define AT_MINUS_ONES 0x030
#define AT_EVENS 0x040
#define AT_LANE_COLUMNS 0x050
#define AT_LANE_X 0x060
#define AT_LANE_Y 0x070
#define AT_FIRST_PACKET 0x080
#define AT_MAILBOX 0x084
#define AT_HEAD 0x088
#define AT_HEADER 0x090
#define AT_HEADER_PLACE 0x094
#define AT_HEADER_LENGTH 0x096
#define AT_HEADER_NEXT 0x098
#define AT_HEADER_ENTRY 0x09C
#define AT_HEADER_ARGUMENT 0x09E
#define AT_PROGRESS 0x0A0
#define AT_WRITTEN_TOTAL 0x0B0
#define AT_ALPHA_FAIL_TOTAL 0x0D0
#define AT_MODE 0x0F0
#define AT_FOG_MODE 0x100
#define AT_BLEND_MODE 0x110
#define AT_ALPHA_MODE 0x120
#define AT_TARGET 0x130
#define AT_TARGET_TO_DEPTH 0x134
#define AT_TARGET_WRITES_DEPTH 0x138
#define AT_DITHER 0x140
#define AT_DITHER_LOWER 0x150
#define AT_OUTLINE_TOTAL 0x180
#define AT_EDGES 0x1A0
#define AT_LOWER_EDGE 0x1B0
#define AT_OUTLINE_PLACE 0x1C0
#define AT_RED_RAMP 0x1A0
#define AT_RED_RAMP_HIGH 0x1B0
#define AT_GREEN_RAMP 0x1C0
#define AT_GREEN_RAMP_HIGH 0x1D0
#define AT_BLUE_RAMP 0x1E0
#define AT_BLUE_RAMP_HIGH 0x1F0
#define AT_DEPTH_RAMP 0x200
#define AT_DEPTH_RAMP_HIGH 0x210
#define AT_ALPHA_RAMP 0x220
#define AT_ALPHA_RAMP_HIGH 0x230
#define AT_FOG_RAMP 0x240
#define AT_FOG_RAMP_HIGH 0x250
#define AT_SHADE_STEP 0x260
#define AT_SHADE_STEP_HIGH 0x270
#define AT_S_RAMP 0x280
#define AT_S_RAMP_MIDDLE 0x290
#define AT_S_RAMP_HIGH 0x2A0
#define AT_T_RAMP 0x2B0
#define AT_T_RAMP_MIDDLE 0x2C0
#define AT_T_RAMP_HIGH 0x2D0
#define AT_W_RAMP 0x2E0
#define AT_W_RAMP_MIDDLE 0x2F0
#define AT_W_RAMP_HIGH 0x300
#define AT_AHEAD_STEP 0x310
#define AT_AHEAD_STEP_MIDDLE 0x320
#define AT_AHEAD_STEP_HIGH 0x330
#define AT_ENTRIES 0x340
#define AT_COORDINATES 0x350
#define AT_COORDINATES_T 0x360
#define AT_RECIPROCALS 0x3D0
#define RECIPROCAL_BIAS -52
#define AT_PIXELS 0x7E0
#define OTHER_PIXELS 0xE00
#define AT_TEXELS 0xBE0
#define OTHER_TEXELS 0x760
#define OTHER_TEXELS_32 0x0A0
#define AT_SAMPLING 0xD20
#define AT_LEVEL_ADDRESS 0xD68
#define AT_TEXEL_LENGTH 0xD6C
#define AT_SHADING 0xD90
#define AT_PLANES 0xDD0
#define AT_STRIPS 0xE00
#define AT_PROJECTION -656
#define AT_BOUNDS -640
#define AT_ZONE -576
#define K_MINUS_1 numbers.x
#define K_256 numbers.y
#define K_HIGH_BYTE numbers.z
#define K_LOW_BYTE numbers.w
#define K_15_BITS numbers.X
#define K_2048 numbers.Y
#define K_32 numbers.Z
#define K_4096 numbers.W
#define K_4 more.x
#define K_SIGN more.y
#define K_RED_BITS more.z
#define K_GREEN_BITS more.w
#define K_8192 more.X
#define K_8 more.Y
#define K_TOP_5_OF_8 more.Z
#define K_TOP_4 more.W
#define DEPTH_FLIP mode.x
#define DEPTH_MARGIN mode.y
#define FIVE_BIT_SCALE mode.z
#define SIX_BIT_SCALE mode.w
#define TOP_BITS_SCALE mode.X
#define K_512 mode.Y
#define K_1024 mode.Z
#define K_LOWEST mode.W
#define SIGNAL_0 0x80
#define PLANES vec16<$v01> startLow, vec16<$v02> startHigh, vec16<$v03> dxLow, vec16<$v04> dxHigh, vec16<$v05> dyLow, vec16<$v06> dyHigh
#define PAIRS column
#define PIXEL_SUMS width
#define BYTE_SUMS shadeLow
#define RGBA_ARGUMENTS vec16<$v01> red, vec16<$v02> green, vec16<$v03> blue, vec16<$v04> alpha
#define LIT_ARGUMENTS vec16<$v05> litRed, vec16<$v06> litGreen, vec16<$v07> litBlue, vec16<$v08> litAlpha
#define TESTED_ARGUMENTS vec16<$v05> depth, vec16<$v06> limit, vec16<$v07> oldDepth, vec16<$v08> oldColor
#define AT_STREAM 0x13C
#define STREAM_LEAD_IN 128
#define AT_CHROMA_FAIL_TOTAL 0x0A8
#define AT_STIPPLED_TOTAL 0x0AC
#define AT_LOD 0x1A0
#define AT_COARSER 0x1B0
#define AT_LOD_DITHER 0x1C0
#define AT_TMU_RGB 0x1E0
#define AT_TMU_ALPHA 0x1F0
#define AT_TMU_FACTORS 0x200
#define AT_LOG_ENTRIES 0x210
#define AT_LEAVING 0x240
#define AT_LOGARITHMS 0x7E0
#define LOGARITHM_BIAS -36
#define AT_STIPPLE_LANES 0x280
#define AT_STIPPLE_WORDS 0x290
#define AT_STIPPLE_PHASES 0x2A0
#define AT_STIPPLE_BITS 0x330
#define AT_TEXEL_SLOT 0x340
#define AT_ITERATED_SLOT 0x360
#define AT_CHOSEN_SLOT 0x380
#define AT_UNFOGGED_SLOT 0x398
#define AT_ZERO_SLOT 0x3B0
#define AT_Z_SLOT 0x3C8
#define AT_ARRIVING -1024
#define AT_PROGRAM 0xCC0
#define AT_COLOR0_SLOT 0xCC0
#define AT_COLOR1_SLOT 0xCE0
#define AT_STILL_MORE_NUMBERS -768
#define AT_DEPTH_MODE -752
#define AT_COMBINE_MODE -736
#define AT_STORED_ALPHA_MODE -720
#define AT_OUTPUT_MODE -704
#define AT_COLOR_OPERANDS 0xD50
#define AT_ALPHA_OPERANDS 0xD60
#define AT_OTHER_COLOR 0xD68
#define AT_OTHER_ALPHA 0xD6A
#define AT_FOG_OPERAND 0xD6C
#define AT_STAGES 0xD70
#define K_16 still.x
#define K_15 still.y
#define K_12_BITS still.z
#define K_128 still.w
#define K_BYTE_BITS still.X
#define LEAVING u32<$s0> leaving, u32<$s1> stream, u32<$s2> aheadEnd
#define LODS vec16<$v17> lod, vec16<$v18> gatheredLod, vec16<$v19> filteredLod, vec16<$v20> stripLod
#define TMU u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates, u32<$s5> levelAddress, u32<$t9> texelLength, vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh, vec16<$v26> sCoordinate, vec16<$v27> tCoordinate, u32<$s0> leaving, u32<$s1> stream, u32<$s2> aheadEnd, vec16<$v17> lod, vec16<$v18> gatheredLod, vec16<$v19> filteredLod, vec16<$v20> stripLod
#define LANE_LEVELS vec16<$v03> isCoarser, vec16<$v04> sMask, vec16<$v05> tMask, vec16<$v06> rowBytes
#define POINTERS u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases
#define FRAGMENT vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount
#define SPANS vec16<$v19> column, vec16<$v20> width
#define COUNTS vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled
#define FBI u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock, u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape, vec16<$v17> shadeLow, vec16<$v18> shadeHigh, vec16<$v28> dither, u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases, vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled, vec16<$v01> red, vec16<$v02> green, vec16<$v03> blue, vec16<$v04> alpha, vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount
#include <rsp.inc>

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
  RSPQ_EndOverlayHeader

  RSPQ_BeginSavedState
    STATE_MEM_START:
    .align 4
    NUMBERS: .half 65535, 256, 65280, 255, 32767, 2048, 32, 4096
    .align 4
    MORE_NUMBERS: .half 4, 32768, 63488, 2016, 8192, 8, 248, 61440
    .align 4
    ONES: .half 1, 1, 1, 1, 1, 1, 1, 1
    .align 4
    MINUS_ONES: .half 65535, 65535, 65535, 65535, 65535, 65535, 65535, 65535
    .align 4
    EVENS: .half 1, 0, 1, 0, 1, 0, 1, 0
    .align 4
    LANE_COLUMNS: .half 0, 256, 512, 768, 0, 256, 512, 768
    .align 4
    LANE_X: .half 0, 1, 2, 3, 0, 1, 2, 3
    .align 4
    LANE_Y: .half 0, 0, 0, 0, 1, 1, 1, 1
    .align 4
    ZEROED: .ds.b 288
    STATE_MEM_END:
  RSPQ_EndSavedState

.text
OVERLAY_CODE_START:

Start:
  vxor $v00, $v00, $v00 # inline-ASM                 ## L:246  |      ^ | asm("vxor $v00, $v00, $v00");
  ctc2 $zero, $vco # inline-ASM                      ## L:248  |      ^ | asm("ctc2 $zero, $vco");
  lw $k0, 128($zero)                                 ## L:249  |      1 | packet = load(ZERO, 0x080);
  lw $fp, 132($zero)                                 ## L:250  |      2 | mailbox = load(ZERO, 0x084);
  or $k1, $zero, $k0                                 ## L:251  |     *4 | head = packet;
NextPacket:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:259  |      1 | if(packet != head) goto Fetch;
  nop                                                ## L:259  |     *3 | if(packet != head) goto Fetch;
  AskForMore:
  mfc0 $t3, COP0_SP_STATUS # inline-ASM              ## L:263  |      0 | asm("mfc0 %0, COP0_SP_STATUS", status);
  addiu $t0, $zero, 136                              ## L:264  |      4 | near = 0x088;
  addiu $t2, $zero, 7                                ## L:265  |      5 | length = 7;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |      6 | set_dma_addr_rsp(near);
  mtc0 $fp, COP0_DMA_RAMADDR                         ## L:223  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **10 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  lw $k1, 136($zero)                                 ## L:269  |     11 | head = load(ZERO, 0x088);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:271  |   **14 | if(packet != head) goto Fetch;
  nop                                                ## L:271  |    *16 | if(packet != head) goto Fetch;
  andi $t3, $t3, 128                                 ## L:272  |     17 | status &= 0x80;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t3, $zero, Stop                               ## L:274  |     18 | if(status != 0) goto Stop;
  nop                                                ## L:274  |    *20 | if(status != 0) goto Stop;
  addiu $t2, $zero, 48                               ## L:276  |     21 | length = 48;
  Pause:
  addiu $t2, $t2, 65535                              ## L:278  |     22 | length -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t2, $zero, Pause                              ## L:280  |     23 | if(length != 0) goto Pause;
  nop                                                ## L:280  |    *25 | if(length != 0) goto Pause;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j AskForMore                                       ## L:282  |     26 | goto AskForMore;
  nop                                                ## L:282  |    *28 | goto AskForMore;
  Fetch:
  addiu $t0, $zero, 144                              ## L:285  |     29 | near = 0x090;
  addiu $t2, $zero, 15                               ## L:286  |     30 | length = 15;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     31 | set_dma_addr_rsp(near);
  mtc0 $k0, COP0_DMA_RAMADDR                         ## L:223  |     32 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **35 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  lw $t1, 144($zero)                                 ## L:290  |     36 | far = load(ZERO, 0x090);
  lhu $t0, 148($zero)                                ## L:291  |     37 | near:u16 = load(ZERO, 0x094);
  lhu $t2, 150($zero)                                ## L:292  |     38 | length:u16 = load(ZERO, 0x096);
  sw $k0, 160($zero)                                 ## L:293  |   **41 | store(packet, ZERO, 0x0A0);
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     42 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:223  |     43 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **46 | set_dma_read(length);
  addiu $t2, $zero, 7                                ## L:295  |     47 | length = 7;
  addiu $t4, $zero, 160                              ## L:237  |     48 | u32 near = 0x0A0;
  addiu $t5, $fp, 16                                 ## L:238  |     49 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:229  |     50 | set_dma_addr_rsp(near);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:230  |     51 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **54 | set_dma_write(length);
  lhu $t4, 156($zero)                                ## L:298  |     55 | entry:u16 = load(ZERO, 0x09C);
  lw $k0, 152($zero)                                 ## L:299  |     56 | packet = load(ZERO, 0x098);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  j $t4                                              ## L:302  |    *58 | goto entry;
  nop                                                ## L:302  |    *60 | goto entry;
Stop:
  addiu $t0, $zero, 79                               ## L:309  |      ^ | u32 length = 79;
  addiu $t1, $zero, 160                              ## L:237  |      2 | u32 near = 0x0A0;
  addiu $t2, $fp, 16                                 ## L:238  |      3 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |      4 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:230  |      5 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |    **8 | set_dma_write(length);
  addiu $t1, $zero, 384                              ## L:311  |      9 | u32 near = 0x180;
  addiu $t2, $fp, 96                                 ## L:312  |     10 | u32 far = mailbox + 96;
  addiu $t0, $zero, 31                               ## L:313  |     11 | length = 31;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |     12 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:230  |     13 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |   **16 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  break # inline-ASM                                 ## L:317  |      0 | asm("break");
FillRows:
  addiu $t0, $zero, 3584                             ## L:325  |      ^ | u32 rows = 0xE00;
  ldv $v01, 0, 0, $t0                                ## L:327  |      2 | pattern.xyzw = load(rows, 0).xyzw;
  ldv $v01, 8, 0, $t0                                ## L:328  |      3 | pattern.XYZW = load(rows, 0).xyzw;
  lw $t1, 8($t0)                                     ## L:329  |      4 | u32 far = load(rows, 8);
  lhu $t2, 12($t0)                                   ## L:330  |      5 | u16 length = load(rows, 12);
  lhu $t3, 14($t0)                                   ## L:331  |      6 | u16 spacing = load(rows, 14);
  lhu $t4, 158($zero)                                ## L:332  |      7 | u16 count = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:333  |      8 | u32 near = 0x7E0;
  addu $t6, $t5, $t2                                 ## L:334  |      9 | u32 end = near + length;
  Paint:
  sqv $v01, 0, 0, $t5                                ## L:337  |     10 | store(pattern, near, 0);
  sqv $v01, 0, 16, $t5                               ## L:338  |     11 | store(pattern, near, 16);
  addiu $t5, $t5, 32                                 ## L:339  |     12 | near += 32;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:341  |     13 | if(near < end) goto Paint;
  bne $at, $zero, Paint                              ## L:341  |     14 | if(near < end) goto Paint;
  nop                                                ## L:341  |    *16 | if(near < end) goto Paint;
  addiu $t5, $zero, 2016                             ## L:343  |     17 | near = 0x7E0;
  NextRow:
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:229  |     18 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:230  |     19 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **22 | set_dma_write(length);
  addu $t1, $t1, $t3                                 ## L:347  |     23 | far += spacing;
  addiu $t4, $t4, 65535                              ## L:348  |     24 | count -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, NextRow                            ## L:350  |     25 | if(count != 0) goto NextRow;
  nop                                                ## L:350  |    *27 | if(count != 0) goto NextRow;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:352  |     28 | goto NextPacket;
  nop                                                ## L:352  |    *30 | goto NextPacket;
AwaitDma:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      ^ | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      ^ | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      ^ | asm("nop");
  jr $ra                                             ## L:210  |      1 | }
  nop                                                ## L:210  |     *3 | }
Linked:
  break # inline-ASM                                 ## L:365  |      ^ | asm("break");
DecodeLevel:
  addiu $t0, $zero, 3584                             ## L:406  |      ^ | u32 payload = 0xE00;
  lqv $v01, 0, 0, $t0                                ## L:407  |      2 | vec16 fields = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:408  |      3 | vec16 widen = load(payload, 16);
  lqv $v03, 0, 64, $zero                             ## L:409  |      4 | vec16 evens = load(ZERO, 0x040);
  lw $a0, 32($t0)                                    ## L:410  |      5 | u32<$a0> firstRow = load(payload, 32);
  lw $a1, 36($t0)                                    ## L:411  |      6 | u32<$a1> target = load(payload, 36);
  lhu $a2, 40($t0)                                   ## L:412  |      7 | u16<$a2> sourceRow = load(payload, 40);
  lhu $a3, 42($t0)                                   ## L:413  |      8 | u16<$a3> targetRow = load(payload, 42);
  lhu $v0, 44($t0)                                   ## L:414  |      9 | u16<$v0> sourceLength = load(payload, 44);
  lhu $v1, 46($t0)                                   ## L:415  |     10 | u16<$v1> toGuard = load(payload, 46);
  lhu $t1, 158($zero)                                ## L:416  |     11 | u16 rows = load(ZERO, 0x09E);
  lhu $s0, 28($t0)                                   ## L:417  |     12 | u16<$s0> indexedBytes = load(payload, 28);
  lhu $s1, 30($t0)                                   ## L:418  |     13 | u16<$s1> targetLength = load(payload, 30);
  or $t2, $zero, $a0                                 ## L:419  |     14 | u32 source = firstRow;
  addiu $t3, $zero, 2016                             ## L:420  |     15 | u32 ending = 0x7E0;
  or $t4, $zero, $t1                                 ## L:421  |     16 | u32 rowsLeft = rows;
  NextTexelRow:
  addiu $t5, $zero, 3040                             ## L:425  |     17 | stored = 0xBE0;
  andi $t8, $t2, 7                                   ## L:427  |     18 | odd = source & 7;
  addu $t6, $t8, $v0                                 ## L:428  |     19 | end = odd + sourceLength;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:222  |     20 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:223  |     21 | set_dma_addr_rdram(far);
  mtc0 $t6, COP0_DMA_READ                            ## L:224  |   **24 | set_dma_read(length);
  addu $t5, $t5, $t8                                 ## L:431  |     25 | stored += odd;
  addu $t6, $t5, $v0                                 ## L:432  |     26 | end = stored + sourceLength;
  or $t7, $zero, $t3                                 ## L:433  |     27 | even = ending;
  xori $t9, $t3, 3584                                ## L:434  |     28 | evenNext = ending ^ 0xE00;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $zero, LookUp                             ## L:437  |     29 | if(indexedBytes != 0) goto LookUp;
  nop                                                ## L:437  |    *31 | if(indexedBytes != 0) goto LookUp;
  EightTexels:
  ldv $v04, 0, 0, $t5                                ## L:442  |     32 | texels.xyzw = load(stored, 0).xyzw;
  ldv $v04, 8, 8, $t5                                ## L:443  |     33 | texels.XYZW = load(stored, 8).xyzw;
  addiu $t5, $t5, 16                                 ## L:445  |     34 | stored += 16;
  addiu $t8, $t7, 8                                  ## L:446  |     35 | odd = even + 8;
  addiu $sp, $t9, 8                                  ## L:447  |    *37 | oddNext = evenNext + 8;
  vmudn $v05, $v04, $v01.e0                          ## L:449  |      ^ | red = texels * fields.x;
  vmudn $v07, $v04, $v01.e2                          ## L:450  |     38 | blue = texels * fields.z;
  vmudn $v06, $v04, $v01.e1                          ## L:451  |     39 | green = texels * fields.y;
  vmudn $v08, $v04, $v01.e3                          ## L:452  |     40 | alpha = texels * fields.w;
  vand $v05, $v05, $v01.e4                           ## L:453  |     41 | red &= fields.X;
  vand $v07, $v07, $v01.e6                           ## L:454  |     42 | blue &= fields.Z;
  vand $v06, $v06, $v01.e5                           ## L:455  |     43 | green &= fields.Y;
  vand $v08, $v08, $v01.e7                           ## L:456  |     44 | alpha &= fields.W;
  vmudl $v05, $v05, $v02.e0                          ## L:458  |     45 | asm_op("vmudl", red, red, widen.x);
  vmudl $v07, $v07, $v02.e2                          ## L:459  |     46 | asm_op("vmudl", blue, blue, widen.z);
  vor $v08, $v08, $v02.e4                            ## L:460  |    *48 | alpha |= widen.X;
  vmudl $v29, $v06, $v02.e1                          ## L:462  |     49 | asm_op("vmudl", VTEMP, green, widen.y);
  vmadn $v05, $v05, $v02.e5                          ## L:463  |     50 | asm_op("vmadn", red, red, widen.Y);
  vmudl $v29, $v08, $v02.e3                          ## L:464  |    *52 | asm_op("vmudl", VTEMP, alpha, widen.w);
  vmadn $v07, $v07, $v02.e5                          ## L:465  |     53 | asm_op("vmadn", blue, blue, widen.Y);
  vlt $v29, $v00, $v03                               ## L:467  |     54 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vmrg $v06, $v05, $v07.q0                           ## L:467  |   **57 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vge $v29, $v00, $v03                               ## L:468  |     58 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  vmrg $v08, $v07, $v05.q1                           ## L:468  |   **61 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  slv $v06, 0, 4, $t7                                ## L:393  |      ^ | store(texels.xy, ending, 4);
  slv $v06, 4, 20, $t7                               ## L:394  |     62 | store(texels.zw, ending, 20);
  slv $v06, 8, 36, $t7                               ## L:395  |     63 | store(texels.XY, ending, 36);
  slv $v06, 12, 52, $t7                              ## L:396  |     64 | store(texels.ZW, ending, 52);
  slv $v06, 0, 0, $t9                                ## L:397  |     65 | store(texels.xy, beginning, 0);
  slv $v06, 4, 16, $t9                               ## L:398  |     66 | store(texels.zw, beginning, 16);
  slv $v06, 8, 32, $t9                               ## L:399  |     67 | store(texels.XY, beginning, 32);
  slv $v06, 12, 48, $t9                              ## L:400  |     68 | store(texels.ZW, beginning, 48);
  slv $v08, 0, 4, $t8                                ## L:393  |     69 | store(texels.xy, ending, 4);
  slv $v08, 4, 20, $t8                               ## L:394  |     70 | store(texels.zw, ending, 20);
  slv $v08, 8, 36, $t8                               ## L:395  |     71 | store(texels.XY, ending, 36);
  slv $v08, 12, 52, $t8                              ## L:396  |     72 | store(texels.ZW, ending, 52);
  slv $v08, 0, 0, $sp                                ## L:397  |     73 | store(texels.xy, beginning, 0);
  slv $v08, 4, 16, $sp                               ## L:398  |     74 | store(texels.zw, beginning, 16);
  slv $v08, 8, 32, $sp                               ## L:399  |     75 | store(texels.XY, beginning, 32);
  slv $v08, 12, 48, $sp                              ## L:400  |     76 | store(texels.ZW, beginning, 48);
  addiu $t7, $t7, 64                                 ## L:472  |     77 | even += 64;
  addiu $t9, $t9, 64                                 ## L:473  |     78 | evenNext += 64;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:475  |     79 | if(stored < end) goto EightTexels;
  bne $at, $zero, EightTexels                        ## L:475  |     80 | if(stored < end) goto EightTexels;
  nop                                                ## L:475  |    *82 | if(stored < end) goto EightTexels;
  RowDecoded:
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $t4, $t1, RowDone                              ## L:479  |     83 | if(rowsLeft == rows) goto RowDone;
  nop                                                ## L:479  |    *85 | if(rowsLeft == rows) goto RowDone;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:229  |     86 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:230  |     87 | set_dma_addr_rdram(far);
  mtc0 $s1, COP0_DMA_WRITE                           ## L:231  |   **90 | set_dma_write(length);
  addu $t7, $a1, $v1                                 ## L:483  |     91 | even = target + toGuard;
  addiu $t8, $zero, 7                                ## L:484  |     92 | odd = 7;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:229  |     93 | set_dma_addr_rsp(near);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:230  |     94 | set_dma_addr_rdram(far);
  mtc0 $t8, COP0_DMA_WRITE                           ## L:231  |   **97 | set_dma_write(length);
  addu $a1, $a1, $a3                                 ## L:487  |     98 | target += targetRow;
  RowDone:
  xori $t3, $t3, 3584                                ## L:490  |     99 | ending ^= 0xE00;
  addu $t2, $t2, $a2                                 ## L:491  |    100 | source += sourceRow;
  addiu $t4, $t4, 65535                              ## L:492  |    101 | rowsLeft -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, MoreRows                           ## L:494  |    102 | if(rowsLeft != 0) goto MoreRows;
  nop                                                ## L:494  |   *104 | if(rowsLeft != 0) goto MoreRows;
  or $t2, $zero, $a0                                 ## L:496  |    105 | source = firstRow;
  MoreRows:
  addiu $t7, $t4, 1                                  ## L:498  |    106 | even = rowsLeft + 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t7, $zero, NextTexelRow                       ## L:500  |    107 | if(even != 0) goto NextTexelRow;
  nop                                                ## L:500  |   *109 | if(even != 0) goto NextTexelRow;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:502  |    110 | goto NextPacket;
  nop                                                ## L:502  |   *112 | goto NextPacket;
  LookUp:
  xori $t5, $t5, 1                                   ## L:506  |    113 | stored ^= 1;
  andi $t8, $s0, 2                                   ## L:507  |    114 | odd = indexedBytes & 2;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t8, $zero, TwoWithAlpha                       ## L:509  |    115 | if(odd != 0) goto TwoWithAlpha;
  nop                                                ## L:509  |   *117 | if(odd != 0) goto TwoWithAlpha;
  FourBytes:
  lbu $s2, 0($t5)                                    ## L:514  |    118 | a:u8 = load(stored, 0);
  lbu $s3, -1($t5)                                   ## L:515  |    119 | b:u8 = load(stored, -1);
  lbu $s4, 2($t5)                                    ## L:516  |    120 | c:u8 = load(stored, 2);
  lbu $s5, 1($t5)                                    ## L:517  |    121 | d:u8 = load(stored, 1);
  sll $s2, $s2, 2                                    ## L:518  |    122 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s3, $s3, 2                                    ## L:518  |    123 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s4, $s4, 2                                    ## L:518  |    124 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s5, $s5, 2                                    ## L:518  |    125 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  lw $s2, 976($s2)                                   ## L:519  |    126 | a = load(a, 0x3D0);
  lw $s3, 976($s3)                                   ## L:520  |    127 | b = load(b, 0x3D0);
  lw $s4, 976($s4)                                   ## L:521  |    128 | c = load(c, 0x3D0);
  lw $s5, 976($s5)                                   ## L:522  |    129 | d = load(d, 0x3D0);
  addiu $t5, $t5, 4                                  ## L:523  |    130 | stored += 4;
  addiu $t7, $t7, 32                                 ## L:524  |    131 | even += 32;
  sw $s2, -28($t7)                                   ## L:525  |    132 | store(a, even, -28);
  sw $s3, -20($t7)                                   ## L:526  |    133 | store(b, even, -20);
  sw $s4, -12($t7)                                   ## L:527  |    134 | store(c, even, -12);
  sw $s5, -4($t7)                                    ## L:528  |    135 | store(d, even, -4);
  sw $s2, 0($t9)                                     ## L:529  |    136 | store(a, evenNext, 0);
  sw $s3, 8($t9)                                     ## L:530  |    137 | store(b, evenNext, 8);
  sw $s4, 16($t9)                                    ## L:531  |    138 | store(c, evenNext, 16);
  sw $s5, 24($t9)                                    ## L:532  |    139 | store(d, evenNext, 24);
  addiu $t9, $t9, 32                                 ## L:534  |    140 | evenNext += 32;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:536  |    141 | if(stored < end) goto FourBytes;
  bne $at, $zero, FourBytes                          ## L:536  |    142 | if(stored < end) goto FourBytes;
  nop                                                ## L:536  |   *144 | if(stored < end) goto FourBytes;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j RowDecoded                                       ## L:538  |    145 | goto RowDecoded;
  nop                                                ## L:538  |   *147 | goto RowDecoded;
  TwoWithAlpha:
  lbu $s2, 0($t5)                                    ## L:543  |    148 | a:u8 = load(stored, 0);
  lbu $s3, 2($t5)                                    ## L:544  |    149 | b:u8 = load(stored, 2);
  lbu $s4, -1($t5)                                   ## L:545  |    150 | u8<$s4> alphaA = load(stored, -1);
  lbu $s5, 1($t5)                                    ## L:546  |    151 | u8<$s5> alphaB = load(stored, 1);
  sll $s2, $s2, 2                                    ## L:547  |    152 | a <<= 2; b <<= 2;
  sll $s3, $s3, 2                                    ## L:547  |    153 | a <<= 2; b <<= 2;
  lw $s2, 976($s2)                                   ## L:548  |    154 | a = load(a, 0x3D0);
  lw $s3, 976($s3)                                   ## L:549  |    155 | b = load(b, 0x3D0);
  addiu $t5, $t5, 4                                  ## L:550  |    156 | stored += 4;
  addiu $t7, $t7, 16                                 ## L:551  |    157 | even += 16;
  xori $s2, $s2, 255                                 ## L:553  |    158 | a ^= 255; b ^= 255;
  xori $s3, $s3, 255                                 ## L:553  |    159 | a ^= 255; b ^= 255;
  or $s2, $s2, $s4                                   ## L:554  |    160 | a |= alphaA; b |= alphaB;
  or $s3, $s3, $s5                                   ## L:554  |    161 | a |= alphaA; b |= alphaB;
  sw $s2, -12($t7)                                   ## L:555  |    162 | store(a, even, -12);
  sw $s3, -4($t7)                                    ## L:556  |    163 | store(b, even, -4);
  sw $s2, 0($t9)                                     ## L:557  |    164 | store(a, evenNext, 0);
  sw $s3, 8($t9)                                     ## L:558  |    165 | store(b, evenNext, 8);
  addiu $t9, $t9, 16                                 ## L:560  |    166 | evenNext += 16;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:562  |    167 | if(stored < end) goto TwoWithAlpha;
  bne $at, $zero, TwoWithAlpha                       ## L:562  |    168 | if(stored < end) goto TwoWithAlpha;
  nop                                                ## L:562  |   *170 | if(stored < end) goto TwoWithAlpha;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j RowDecoded                                       ## L:564  |    171 | goto RowDecoded;
  nop                                                ## L:564  |   *173 | goto RowDecoded;
FillColumn:
  addiu $t0, $zero, 3584                             ## L:575  |      ^ | u32 payload = 0xE00;
  lw $t1, 40($t0)                                    ## L:576  |      2 | u32 far = load(payload, 40);
  lw $t2, 44($t0)                                    ## L:577  |      3 | u32 shape = load(payload, 44);
  addiu $t3, $zero, 2016                             ## L:578  |      4 | u32 near = 0x7E0;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     *6 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:223  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **10 | set_dma_read(length);
  lqv $v01, 0, 0, $t0                                ## L:581  |     11 | vec16 upper = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:582  |     12 | vec16 lower = load(payload, 16);
  ldv $v03, 0, 32, $t0                               ## L:584  |     13 | kept.xyzw = load(payload, 32).xyzw;
  ldv $v03, 8, 32, $t0                               ## L:585  |     14 | kept.XYZW = load(payload, 32).xyzw;
  lhu $t4, 158($zero)                                ## L:586  |     15 | u16 end = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:587  |     16 | u32 rows = 0x7E0;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  FourRows:
  lqv $v04, 0, 0, $t5                                ## L:592  |     17 | vec16 first = load(rows, 0);
  lqv $v05, 0, 16, $t5                               ## L:593  |     18 | vec16 second = load(rows, 16);
  vne $v29, $v03, $v00                               ## L:594  |      ^ | first = kept != VZERO ? first : upper;
  vmrg $v04, $v04, $v01                              ## L:594  |   **21 | first = kept != VZERO ? first : upper;
  vmrg $v05, $v05, $v02                              ## L:595  |  ***25 | second = select(second, lower);
  sqv $v04, 0, 0, $t5                                ## L:596  |      ^ | store(first, rows, 0);
  sqv $v05, 0, 16, $t5                               ## L:597  |  ***29 | store(second, rows, 16);
  addiu $t5, $t5, 32                                 ## L:599  |     30 | rows += 32;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t4                                 ## L:601  |     31 | if(rows < end) goto FourRows;
  bne $at, $zero, FourRows                           ## L:601  |     32 | if(rows < end) goto FourRows;
  nop                                                ## L:601  |    *34 | if(rows < end) goto FourRows;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:229  |     35 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:230  |     36 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **39 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:605  |     40 | goto NextPacket;
  nop                                                ## L:605  |    *42 | goto NextPacket;
LoadPlanes:
  addiu $t0, $zero, 3536                             ## L:647  |      ^ | u32 plane = 0xDD0;
  ldv $v01, 0, 0, $t0                                ## L:648  |      2 | startLow.xyzw = load(plane, 0).xyzw;
  ldv $v02, 0, 8, $t0                                ## L:649  |      3 | startHigh.xyzw = load(plane, 8).xyzw;
  ldv $v03, 0, 16, $t0                               ## L:650  |      4 | dxLow.xyzw = load(plane, 16).xyzw;
  ldv $v04, 0, 24, $t0                               ## L:651  |      5 | dxHigh.xyzw = load(plane, 24).xyzw;
  ldv $v05, 0, 32, $t0                               ## L:652  |      6 | dyLow.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:653  |      7 | dyHigh.xyzw = load(plane, 40).xyzw;
LoadMorePlanes:
  addiu $t0, $zero, 3472                             ## L:660  |      ^ | u32 plane = 0xD90;
  ldv $v01, 8, 0, $t0                                ## L:661  |      2 | startLow.XYZW = load(plane, 0).xyzw;
  ldv $v02, 8, 8, $t0                                ## L:662  |      3 | startHigh.XYZW = load(plane, 8).xyzw;
  ldv $v03, 8, 16, $t0                               ## L:663  |      4 | dxLow.XYZW = load(plane, 16).xyzw;
  ldv $v04, 8, 24, $t0                               ## L:664  |      5 | dxHigh.XYZW = load(plane, 24).xyzw;
  ldv $v05, 8, 32, $t0                               ## L:665  |      6 | dyLow.XYZW = load(plane, 32).xyzw;
  ldv $v06, 8, 40, $t0                               ## L:666  |      7 | dyHigh.XYZW = load(plane, 40).xyzw;
PrepareShading:
  lqv $v07, 0, 16, $zero                             ## L:674  |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v03, $v07.e0                          ## L:675  |   ***5 | VTEMP = dxLow * more.x;
  vmadh $v29, $v04, $v07.e0                          ## L:676  |      6 | VTEMP = dxHigh:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:677  |      7 | dxLow = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:678  |  ***11 | dxHigh = get_acc_mid();
  sqv $v03, 0, 608, $zero                            ## L:679  |      ^ | store(dxLow, ZERO, 0x260);
  sqv $v04, 0, 624, $zero                            ## L:680  |  ***15 | store(dxHigh, ZERO, 0x270);
  addiu $t0, $zero, 3536                             ## L:682  |     16 | u32 plane = 0xDD0;
  addiu $t1, $zero, 416                              ## L:683  |     17 | u32 ramp = 0x1A0;
  lqv $v07, 0, 96, $zero                             ## L:622  |     18 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:623  |     19 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:625  |     20 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:626  |     21 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:627  |     22 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:628  |    *24 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:630  |     25 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:631  |     26 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:632  |    *28 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:633  |     29 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:634  |  ***33 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:636  |  ***37 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |     38 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |     39 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:622  |     40 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:623  |     41 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:625  |     42 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:626  |     43 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:627  |     44 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:628  |    *46 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:630  |     47 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:631  |     48 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:632  |    *50 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:633  |     51 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:634  |  ***55 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:636  |  ***59 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |     60 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |     61 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:622  |     62 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:623  |     63 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:625  |     64 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:626  |     65 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:627  |     66 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:628  |    *68 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:630  |     69 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:631  |     70 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:632  |    *72 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:633  |     73 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:634  |  ***77 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:636  |  ***81 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |     82 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |     83 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:622  |     84 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:623  |     85 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:625  |     86 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:626  |     87 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:627  |     88 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:628  |    *90 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:630  |     91 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:631  |     92 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:632  |    *94 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:633  |     95 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:634  |  ***99 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:636  | ***103 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |    104 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |    105 | ramp += 32;
  vxor $v21, $v00, $v00.v                            ## L:688  |      ^ | written = VZERO ^ VZERO;
PrepareAlpha:
  addiu $t0, $zero, 3472                             ## L:694  |      ^ | u32 plane = 0xD90;
  addiu $t1, $zero, 544                              ## L:695  |      2 | u32 ramp = 0x220;
  lqv $v01, 0, 96, $zero                             ## L:622  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:623  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:625  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:626  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:627  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:628  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:630  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:631  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:632  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:633  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:634  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:636  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |     24 | ramp += 32;
  vxor $v22, $v00, $v00.v                            ## L:697  |      ^ | depthPassed = VZERO ^ VZERO;
PrepareFog:
  addiu $t0, $zero, 3474                             ## L:703  |      ^ | u32 plane = 0xD90 + 2;
  addiu $t1, $zero, 576                              ## L:704  |      2 | u32 ramp = 0x240;
  lqv $v01, 0, 96, $zero                             ## L:622  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:623  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:625  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:626  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:627  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:628  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:629  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:630  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:631  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:632  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:633  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:634  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:635  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:636  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:637  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:638  |     24 | ramp += 32;
PrefetchFirst:
  addiu $s0, $zero, 3572                             ## L:731  |      ^ | strip = 0xE00 - 12;
  addiu $s1, $zero, 2016                             ## L:732  |      2 | pixels = 0x7E0;
  lw $s6, 12($s0)                                    ## L:711  |      3 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:712  |    **6 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:713  |      7 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:714  |      8 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:716  |    *10 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:717  |     11 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:718  |     12 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:719  |     13 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:373  |     14 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *16 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     17 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:223  |     18 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **21 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:722  |     22 | near += 256;
  addu $t4, $s6, $t2                                 ## L:723  |     23 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:373  |     24 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *26 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     27 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:223  |     28 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **31 | set_dma_read(length);
EnterStrip:
  addiu $s0, $s0, 12                                 ## L:754  |      ^ | strip += 12;
  addiu $t0, $s0, 4                                  ## L:756  |      2 | u32 bytes = strip + 4;
  lqv $v10, 0, 240, $zero                            ## L:740  |      3 | vec16 mode = load(ZERO, 0x0F0);
  lpv $v07, 0, 0, $t0                                ## L:741  |      4 | record = load_vec_s8(bytes, 0);
  lsv $v08, 0, 2, $t0                                ## L:742  |   ***8 | x.x = load(bytes, 2).x;
  vmudl $v09, $v07, $v10.e5                          ## L:744  |      ^ | asm_op("vmudl", y, record, mode.Y);
  xori $s1, $s1, 3584                                ## L:759  |      9 | pixels ^= 0xE00;
  or $v0, $zero, $s6                                 ## L:760  |     10 | address = nextAddress;
  or $v1, $zero, $s7                                 ## L:761  |     11 | shape = nextShape;
  lw $s6, 12($s0)                                    ## L:711  |     12 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:712  |   **15 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:713  |     16 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:714  |     17 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:716  |    *19 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:717  |     20 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:718  |     21 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:719  |     22 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:373  |     23 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *25 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     26 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:223  |     27 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **30 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:722  |     31 | near += 256;
  addu $t4, $s6, $t2                                 ## L:723  |     32 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:373  |     33 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *35 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     36 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:223  |     37 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **40 | set_dma_read(length);
  srl $t0, $v0, 24                                   ## L:764  |     41 | u32 rowBytes = address >> 24;
  lbu $t1, 7($s0)                                    ## L:765  |     42 | u8 phase = load(strip, 7);
  lbu $t2, 10($s0)                                   ## L:766  |     43 | u8 blockBytes = load(strip, 10);
  lbu $t3, 11($s0)                                   ## L:767  |     44 | u8 pair = load(strip, 11);
  andi $t1, $t1, 3                                   ## L:768  |     45 | phase &= 3;
  addu $t1, $t1, $t1                                 ## L:769  |     46 | phase += phase;
  addu $s2, $s1, $t1                                 ## L:770  |     47 | upperRow = pixels + phase;
  addu $s3, $s2, $t0                                 ## L:771  |     48 | lowerRow = upperRow + rowBytes;
  addu $s4, $s2, $t2                                 ## L:772  |     49 | lastBlock = upperRow + blockBytes;
  andi $t3, $t3, 1                                   ## L:773  |     50 | pair &= 1;
  sll $t3, $t3, 5                                    ## L:774  |     51 | pair <<= 5;
  addu $t3, $t3, $t1                                 ## L:775  |     52 | pair += phase;
  ldv $v28, 0, 320, $t3                              ## L:776  |     53 | dither.xyzw = load(pair, 0x140).xyzw;
  ldv $v28, 8, 336, $t3                              ## L:777  |     54 | dither.XYZW = load(pair, 0x150).xyzw;
  lqv $v10, 0, 80, $zero                             ## L:780  |     55 | vec16 laneColumns = load(ZERO, 0x050);
  vaddc $v19, $v10, $v07.h0                          ## L:781  |  ***59 | column = laneColumns + record.xxxxXXXX;
  vadd $v29, $v00, $v00.v                            ## L:783  |     60 | VTEMP:sint = VZERO + VZERO;
  vor $v20, $v00, $v07.h1                            ## L:784  |     61 | width = record.yyyyYYYY;
  lqv $v11, 0, 32, $zero                             ## L:785  |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v11.v                           ## L:787  |  ***65 | VTEMP = startLow * ones;
  vmadh $v29, $v02, $v11.v                           ## L:788  |     66 | VTEMP = startHigh:sint +* ones;
  vmadn $v29, $v03, $v08.e0                          ## L:789  |     67 | VTEMP = dxLow +* x.x;
  vmadh $v29, $v04, $v08.e0                          ## L:790  |     68 | VTEMP = dxHigh:sint +* x.x;
  vmadn $v29, $v05, $v09.e7                          ## L:791  |     69 | VTEMP = dyLow +* y.W;
  vmadh $v29, $v06, $v09.e7                          ## L:792  |     70 | VTEMP = dyHigh:sint +* y.W;
  vsar $v17, COP2_ACC_LO                             ## L:793  |     71 | shadeLow = get_acc_low();
  vsar $v18, COP2_ACC_MD                             ## L:794  |     72 | shadeHigh = get_acc_mid();
LeadIn:
  lqv $v01, 0, 240, $zero                            ## L:802  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vor $v20, $v00, $v01.e7                            ## L:803  |   ***5 | width = mode.W;
  addiu $s2, $zero, 2016                             ## L:804  |      ^ | upperRow = 0x7E0;
  addiu $s3, $zero, 2016                             ## L:805  |      6 | lowerRow = 0x7E0;
  addiu $s4, $zero, 2040                             ## L:806  |      7 | lastBlock = 0x7E0 + 24;
BeginBlock:
  addiu $s2, $s2, 8                                  ## L:813  |      ^ | upperRow += 8;
  addiu $s3, $s3, 8                                  ## L:814  |      2 | lowerRow += 8;
IfMoreBlocks:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $s2, $s4, Linked                               ## L:821  |      1 | if(upperRow != lastBlock) goto Linked;
  nop                                                ## L:821  |     *3 | if(upperRow != lastBlock) goto Linked;
WriteColorBack:
  mfc0 $t0, COP0_DMA_FULL # inline-ASM               ## L:372  |      ^ | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t0, $zero, AwaitDma                           ## L:373  |      1 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *3 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:229  |      4 | set_dma_addr_rsp(near);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:230  |      5 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:231  |    **8 | set_dma_write(length);
IfDepthIsMasked:
  lw $t0, 312($zero)                                 ## L:834  |      ^ | u32 writes = load(ZERO, 0x138);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $t0, $zero, Linked                             ## L:836  |    **4 | if(writes == 0) goto Linked;
  nop                                                ## L:836  |     *6 | if(writes == 0) goto Linked;
WriteDepthBack:
  lw $t0, 308($zero)                                 ## L:842  |      ^ | u32 far = load(ZERO, 0x134);
  addiu $t1, $s1, 256                                ## L:843  |      2 | u32 near = pixels + 256;
  addu $t0, $t0, $v0                                 ## L:844  |     *4 | far += address;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:230  |      9 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:231  |   **12 | set_dma_write(length);
IfLeadIn:
  addiu $t0, $zero, 3572                             ## L:852  |      ^ | u32 first = 0xE00 - 12;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $s0, $t0, Linked                               ## L:854  |      2 | if(strip == first) goto Linked;
  nop                                                ## L:854  |     *4 | if(strip == first) goto Linked;
IfMoreStrips:
  lhu $t0, 158($zero)                                ## L:860  |      ^ | u16 last = load(ZERO, 0x09E);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $t0, Linked                               ## L:862  |    **4 | if(strip != last) goto Linked;
  nop                                                ## L:862  |     *6 | if(strip != last) goto Linked;
CountAlphaFailures:
  vsub $v01, $v22, $v21.v                            ## L:880  |      ^ | failed:sint = depthPassed - written;
  addiu $t0, $zero, 208                              ## L:881  |      ^ | u32 total = 0x0D0;
  lqv $v02, 0, 0, $t0                                ## L:868  |      2 | vec16 low = load(total, 0);
  lqv $v03, 0, 16, $t0                               ## L:869  |   ***6 | vec16 high = load(total, 16);
  vaddc $v02, $v02, $v01.v                           ## L:870  |      ^ | low += count;
  vadd $v03, $v03, $v00.v                            ## L:871  |  ***10 | high:sint += VZERO;
  sqv $v02, 0, 0, $t0                                ## L:872  |      ^ | store(low, total, 0);
  sqv $v03, 0, 16, $t0                               ## L:873  |  ***14 | store(high, total, 16);
EndPacket:
  addiu $t0, $zero, 176                              ## L:888  |      ^ | u32 total = 0x0B0;
  lqv $v01, 0, 0, $t0                                ## L:868  |      2 | vec16 low = load(total, 0);
  lqv $v02, 0, 16, $t0                               ## L:869  |   ***6 | vec16 high = load(total, 16);
  vaddc $v01, $v01, $v21.v                           ## L:870  |      ^ | low += count;
  vadd $v02, $v02, $v00.v                            ## L:871  |  ***10 | high:sint += VZERO;
  sqv $v01, 0, 0, $t0                                ## L:872  |      ^ | store(low, total, 0);
  sqv $v02, 0, 16, $t0                               ## L:873  |  ***14 | store(high, total, 16);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:891  |     15 | goto NextPacket;
  nop                                                ## L:891  |    *17 | goto NextPacket;
Always:
  j Linked                                           ## L:897  |      ^ | goto Linked;
  nop                                                ## L:897  |     *3 | goto Linked;
BeginOutline:
  addiu $s0, $zero, 3584                             ## L:918  |      ^ | strip = 0xE00;
  lqv $v01, 0, 0, $s0                                ## L:919  |      2 | vec16 part = load(strip, 0);
  sqv $v01, 0, 416, $zero                            ## L:920  |   ***6 | store(part, ZERO, 0x1A0);
  lqv $v01, 0, 16, $s0                               ## L:921  |      7 | part = load(strip, 16);
  sqv $v01, 0, 432, $zero                            ## L:922  |  ***11 | store(part, ZERO, 0x1B0);
  lqv $v01, 0, 32, $s0                               ## L:923  |     12 | part = load(strip, 32);
  sqv $v01, 0, 448, $zero                            ## L:924  |  ***16 | store(part, ZERO, 0x1C0);
  lhu $s4, 158($zero)                                ## L:925  |     17 | lastBlock:u16 = load(ZERO, 0x09E);
  addiu $s4, $s4, 13                                 ## L:926  |   **20 | lastBlock += 13;
  lqv $v02, 0, 16, $zero                             ## L:928  |     21 | vec16 more = load(ZERO, 0x010);
  lqv $v03, 0, 32, $zero                             ## L:929  |     22 | vec16 ones = load(ZERO, 0x020);
  lqv $v04, 0, 96, $zero                             ## L:930  |     23 | vec16 laneX = load(ZERO, 0x060);
  lqv $v05, 0, 112, $zero                            ## L:931  |     24 | vec16 laneY = load(ZERO, 0x070);
  vmudn $v29, $v05, $v02.e0                          ## L:933  |  ***28 | VTEMP = laneY * more.x;
  vmadn $v19, $v04, $v03.v                           ## L:934  |     29 | column = laneX +* ones;
  vxor $v20, $v00, $v00.v                            ## L:935  |     30 | width = VZERO ^ VZERO;
  vxor $v17, $v00, $v00.v                            ## L:936  |     31 | shadeLow = VZERO ^ VZERO;
OutlineStrips:
  addiu $t0, $s0, 4                                  ## L:1011 |      ^ | u32 words = strip + 4;
  vadd $v05, $v19, $v19.v                            ## L:1014 |      ^ | row:sint = column + column;
  lqv $v08, 0, 432, $zero                            ## L:943  |      2 | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:944  |      3 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:945  |    **6 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:947  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:948  |  ***10 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:951  |     11 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:952  |     12 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:953  |    *14 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:954  |     15 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:955  |     16 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:956  |     17 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:957  |     18 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:958  |     19 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:959  |     20 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:960  |     21 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:961  |     22 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:962  |     23 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:963  |     24 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:964  |     25 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:965  |     26 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:966  |     27 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:966  |   **30 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:967  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:969  |  ***34 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:970  |     35 | asm_op("vmudl", above, above, numbers.y);
  vlt $v01, $v12, $v13                               ## L:971  |  ***39 | left = min(long, above);
  vge $v04, $v12, $v13                               ## L:972  |     40 | right = max(long, above);
  vsub $v06, $v04, $v01.v                            ## L:973  |  ***44 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:974  |     45 | length = inside == row ? length : VZERO;
  vmrg $v06, $v06, $v00                              ## L:974  |   **48 | length = inside == row ? length : VZERO;
  lqv $v08, 0, 32, $zero                             ## L:1017 |      ^ | vec16 ones = load(ZERO, 0x020);
  vor $v05, $v05, $v08.v                             ## L:1018 |  ***52 | row |= ones;
  lqv $v08, 0, 432, $zero                            ## L:943  |      ^ | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:944  |     53 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:945  |   **56 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:947  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:948  |  ***60 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:951  |     61 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:952  |     62 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:953  |    *64 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:954  |     65 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:955  |     66 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:956  |     67 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:957  |     68 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:958  |     69 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:959  |     70 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:960  |     71 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:961  |     72 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:962  |     73 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:963  |     74 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:964  |     75 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:965  |     76 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:966  |     77 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:966  |   **80 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:967  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:969  |  ***84 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:970  |     85 | asm_op("vmudl", above, above, numbers.y);
  vlt $v02, $v12, $v13                               ## L:971  |  ***89 | left = min(long, above);
  vge $v03, $v12, $v13                               ## L:972  |     90 | right = max(long, above);
  vsub $v07, $v03, $v02.v                            ## L:973  |  ***94 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:974  |     95 | length = inside == row ? length : VZERO;
  vmrg $v07, $v07, $v00                              ## L:974  |   **98 | length = inside == row ? length : VZERO;
  vge $v04, $v04, $v03                               ## L:1021 |     99 | last = max(last, x);
  vlt $v03, $v01, $v02                               ## L:1022 |    100 | x = min(upper, lowerSpan);
  lqv $v08, 0, 0, $zero                              ## L:980  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:981  |    101 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:982  |  **104 | vec16 place = load(ZERO, 0x1C0);
  vsub $v01, $v03, $v01.v                            ## L:983  |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:984  | ***108 | VTEMP = ones * place.Z;
  vmadn $v29, $v06, $v09.v                           ## L:985  |    109 | VTEMP = length +* ones;
  vmadn $v01, $v01, $v08.e1                          ## L:986  |    110 | left = left +* numbers.y;
  vadd $v20, $v20, $v06.v                            ## L:987  |    111 | width:sint += length;
  lqv $v08, 0, 0, $zero                              ## L:980  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:981  |    112 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:982  |    113 | vec16 place = load(ZERO, 0x1C0);
  vsub $v02, $v03, $v02.v                            ## L:983  |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:984  | ***117 | VTEMP = ones * place.Z;
  vmadn $v29, $v07, $v09.v                           ## L:985  |    118 | VTEMP = length +* ones;
  vmadn $v02, $v02, $v08.e1                          ## L:986  |    119 | left = left +* numbers.y;
  vadd $v20, $v20, $v07.v                            ## L:987  |    120 | width:sint += length;
  lqv $v05, 0, 448, $zero                            ## L:1026 |      ^ | vec16 place = load(ZERO, 0x1C0);
  vadd $v07, $v03, $v05.e4                           ## L:1028 | ***124 | low:sint = x + place.X;
  lqv $v09, 0, 64, $zero                             ## L:993  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v09                               ## L:995  | ***128 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v10, $v01, $v07.q0                           ## L:995  |    129 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v09                               ## L:996  |    130 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v11, $v07, $v01.q1                           ## L:996  |  **133 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v10, 0, 0, $t0                                ## L:997  |      ^ | store(even.xy, first, 0);
  slv $v10, 4, 24, $t0                               ## L:998  |    134 | store(even.zw, first, 24);
  slv $v10, 8, 48, $t0                               ## L:999  |    135 | store(even.XY, first, 48);
  slv $v10, 12, 72, $t0                              ## L:1000 |    136 | store(even.ZW, first, 72);
  slv $v11, 0, 12, $t0                               ## L:1001 |    137 | store(odd.xy, first, 12);
  slv $v11, 4, 36, $t0                               ## L:1002 |    138 | store(odd.zw, first, 36);
  slv $v11, 8, 60, $t0                               ## L:1003 |    139 | store(odd.XY, first, 60);
  slv $v11, 12, 84, $t0                              ## L:1004 |    140 | store(odd.ZW, first, 84);
  lqv $v09, 0, 16, $zero                             ## L:1032 |    141 | vec16 more = load(ZERO, 0x010);
  lqv $v10, 0, 32, $zero                             ## L:1033 |    142 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 240, $zero                            ## L:1034 | ***146 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v04, $v04, $v10.v                            ## L:1035 |      ^ | last:sint -= ones;
  vge $v04, $v04, $v03                               ## L:1036 | ***150 | last = max(last, x);
  vsub $v07, $v04, $v03.v                            ## L:1037 | ***154 | low:sint = last - x;
  vand $v07, $v07, $v05.e7                           ## L:1038 | ***158 | low &= place.W;
  vmudn $v29, $v19, $v10.v                           ## L:1039 |    159 | VTEMP = column * ones;
  vmadn $v29, $v10, $v05.e3                          ## L:1040 |    160 | VTEMP = ones +* place.w;
  vmadn $v07, $v07, $v11.e5                          ## L:1041 |   *162 | low = low +* mode.Y;
  addiu $t0, $s0, 8                                  ## L:1042 |      ^ | words = strip + 8;
  lqv $v12, 0, 64, $zero                             ## L:993  |    163 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v12                               ## L:995  | ***167 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v13, $v02, $v07.q0                           ## L:995  |    168 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v12                               ## L:996  |    169 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v14, $v07, $v02.q1                           ## L:996  |  **172 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v13, 0, 0, $t0                                ## L:997  |      ^ | store(even.xy, first, 0);
  slv $v13, 4, 24, $t0                               ## L:998  |    173 | store(even.zw, first, 24);
  slv $v13, 8, 48, $t0                               ## L:999  |    174 | store(even.XY, first, 48);
  slv $v13, 12, 72, $t0                              ## L:1000 |    175 | store(even.ZW, first, 72);
  slv $v14, 0, 12, $t0                               ## L:1001 |    176 | store(odd.xy, first, 12);
  slv $v14, 4, 36, $t0                               ## L:1002 |    177 | store(odd.zw, first, 36);
  slv $v14, 8, 60, $t0                               ## L:1003 |    178 | store(odd.XY, first, 60);
  slv $v14, 12, 84, $t0                              ## L:1004 |    179 | store(odd.ZW, first, 84);
  lqv $v12, 0, 432, $zero                            ## L:1047 |    180 | vec16 lower = load(ZERO, 0x1B0);
  vand $v03, $v03, $v05.e7                           ## L:1048 |      ^ | x &= place.W;
  vand $v04, $v04, $v05.e7                           ## L:1049 |    181 | last &= place.W;
  vsub $v04, $v04, $v03.v                            ## L:1050 | ***185 | last:sint -= x;
  vadd $v04, $v04, $v09.e0                           ## L:1051 | ***189 | last:sint += more.x;
  vlt $v08, $v19, $v12.e7                            ## L:1052 |    190 | pair = min(column, lower.W);
  veq $v29, $v08, $v19                               ## L:1053 | ***194 | low = pair == column ? last : VZERO;
  vmrg $v07, $v04, $v00                              ## L:1053 |    195 | low = pair == column ? last : VZERO;
  vmrg $v04, $v04, $v09.e0                           ## L:1054 |    196 | last = select(last, more.x);
  vadd $v17, $v17, $v07.v                            ## L:1055 |  **199 | shadeLow:sint += low;
  vmudm $v29, $v10, $v05.e1                          ## L:1057 |    200 | asm_op("vmudm", VTEMP, ones, place.y);
  vmadh $v29, $v10, $v05.e0                          ## L:1058 |    201 | asm_op("vmadh", VTEMP, ones, place.x);
  vmadm $v29, $v08, $v05.e2                          ## L:1059 |    202 | asm_op("vmadm", VTEMP, pair, place.z);
  vmadm $v29, $v03, $v10                             ## L:1060 |    203 | asm_op("vmadm", VTEMP, x, ones);
  vmadm $v29, $v03, $v10                             ## L:1061 |    204 | asm_op("vmadm", VTEMP, x, ones);
  vmadh $v29, $v04, $v11.e5                          ## L:1062 |    205 | asm_op("vmadh", VTEMP, last, mode.Y);
  vsar $v06, COP2_ACC_MD                             ## L:1063 |    206 | high = get_acc_mid();
  vsar $v07, COP2_ACC_LO                             ## L:1064 |    207 | low = get_acc_low();
  lqv $v13, 0, 64, $zero                             ## L:993  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v13                               ## L:995  | ***211 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v14, $v06, $v07.q0                           ## L:995  |    212 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v13                               ## L:996  |    213 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v15, $v07, $v06.q1                           ## L:996  |  **216 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v14, 0, 0, $s0                                ## L:997  |      ^ | store(even.xy, first, 0);
  slv $v14, 4, 24, $s0                               ## L:998  |    217 | store(even.zw, first, 24);
  slv $v14, 8, 48, $s0                               ## L:999  |    218 | store(even.XY, first, 48);
  slv $v14, 12, 72, $s0                              ## L:1000 |    219 | store(even.ZW, first, 72);
  slv $v15, 0, 12, $s0                               ## L:1001 |    220 | store(odd.xy, first, 12);
  slv $v15, 4, 36, $s0                               ## L:1002 |    221 | store(odd.zw, first, 36);
  slv $v15, 8, 60, $s0                               ## L:1003 |    222 | store(odd.XY, first, 60);
  slv $v15, 12, 84, $s0                              ## L:1004 |    223 | store(odd.ZW, first, 84);
  vadd $v19, $v19, $v09.e5                           ## L:1067 |      ^ | column:sint += more.Y;
  addiu $s0, $s0, 96                                 ## L:1068 |    224 | strip += 96;
IfMoreOutline:
  sltu $t0, $s0, $s4                                 ## L:1076 |      ^ | asm_op("sltu", isShort, strip, lastBlock);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:1078 |      2 | if(isShort != 0) goto Linked;
  nop                                                ## L:1078 |     *4 | if(isShort != 0) goto Linked;
EndOutline:
  lqv $v01, 0, 448, $zero                            ## L:1085 |      ^ | vec16 place = load(ZERO, 0x1C0);
  lqv $v02, 0, 64, $zero                             ## L:1086 |   ***5 | vec16 evens = load(ZERO, 0x040);
  vmudn $v17, $v17, $v01.e5                          ## L:1088 |      ^ | shadeLow *= place.Y;
  vadd $v20, $v20, $v20.q1                           ## L:1089 |      6 | width:sint += width.yywwYYWW;
  vadd $v17, $v17, $v17.q0                           ## L:1090 |    **9 | shadeLow:sint += shadeLow.xxzzXXZZ;
  vlt $v29, $v00, $v02                               ## L:1091 |     10 | sums = VZERO < evens ? width : shadeLow;
  vmrg $v03, $v20, $v17                              ## L:1091 |   **13 | sums = VZERO < evens ? width : shadeLow;
  addiu $t0, $zero, 384                              ## L:1092 |      ^ | u32 total = 0x180;
  lqv $v04, 0, 0, $t0                                ## L:868  |     14 | vec16 low = load(total, 0);
  lqv $v05, 0, 16, $t0                               ## L:869  |  ***18 | vec16 high = load(total, 16);
  vaddc $v04, $v04, $v03.v                           ## L:870  |      ^ | low += count;
  vadd $v05, $v05, $v00.v                            ## L:871  |  ***22 | high:sint += VZERO;
  sqv $v04, 0, 0, $t0                                ## L:872  |      ^ | store(low, total, 0);
  sqv $v05, 0, 16, $t0                               ## L:873  |  ***26 | store(high, total, 16);
PrepareTexturing:
  addiu $t0, $zero, 3360                             ## L:1158 |      ^ | u32 plane = 0xD20;
  lqv $v01, 0, 16, $zero                             ## L:1160 |      2 | vec16 more = load(ZERO, 0x010);
  lqv $v02, 0, 32, $zero                             ## L:1161 |      3 | vec16 ones = load(ZERO, 0x020);
  ldv $v03, 0, 24, $t0                               ## L:1163 |      4 | low.xyzw = load(plane, 24).xyzw;
  ldv $v04, 0, 32, $t0                               ## L:1164 |      5 | middle.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:1165 |    **8 | dxHigh.xyzw = load(plane, 40).xyzw;
  vmudn $v29, $v03, $v01.e0                          ## L:1166 |      ^ | VTEMP = low * more.x;
  vmadh $v29, $v04, $v01.e0                          ## L:1167 |      9 | VTEMP = middle:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:1113 |     10 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1114 |     11 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1115 |     12 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1116 |   **15 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1117 |     16 | high:sint += high;
  vmudn $v29, $v06, $v01.e0                          ## L:1169 |     17 | VTEMP = dxHigh * more.x;
  vmadn $v05, $v05, $v02.v                           ## L:1170 |   **20 | high = high +* ones;
  vor $v04, $v04, $v01.e1                            ## L:1171 |     21 | middle |= more.y;
  vnor $v05, $v05, $v00.v                            ## L:1172 |   **24 | high = ~high;
  sqv $v03, 0, 784, $zero                            ## L:1173 |      ^ | store(low, ZERO, 0x310);
  sqv $v04, 0, 800, $zero                            ## L:1174 |     25 | store(middle, ZERO, 0x320);
  sqv $v05, 0, 816, $zero                            ## L:1175 |   **28 | store(high, ZERO, 0x330);
  addiu $t1, $zero, 640                              ## L:1177 |     29 | u32 ramp = 0x280;
  lqv $v01, 0, 96, $zero                             ## L:1123 |     30 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1124 |     31 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1128 |     32 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1129 |     33 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1130 |     34 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1131 |    *36 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1132 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1133 |     37 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1134 |     38 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1135 |    *40 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1113 |     41 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1114 |     42 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1115 |     43 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1116 |   **46 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1117 |     47 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1138 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1139 |  ***51 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1140 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1141 |  ***55 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1142 |     56 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1143 |     57 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1144 |   **60 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1145 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1146 |     61 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1147 |   **64 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1148 |     65 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1149 |  ***69 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1150 |     70 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1151 |     71 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1123 |     72 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1124 |     73 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1128 |     74 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1129 |     75 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1130 |     76 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1131 |    *78 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1132 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1133 |     79 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1134 |     80 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1135 |    *82 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1113 |     83 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1114 |     84 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1115 |     85 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1116 |   **88 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1117 |     89 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1138 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1139 |  ***93 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1140 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1141 |  ***97 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1142 |     98 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1143 |     99 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1144 |  **102 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1145 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1146 |    103 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1147 |  **106 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1148 |    107 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1149 | ***111 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1150 |    112 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1151 |    113 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1123 |    114 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1124 |    115 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1128 |    116 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1129 |    117 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1130 |    118 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1131 |   *120 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1132 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1133 |    121 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1134 |    122 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1135 |   *124 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1113 |    125 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1114 |    126 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1115 |    127 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1116 |  **130 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1117 |    131 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1138 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1139 | ***135 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1140 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1141 | ***139 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1142 |    140 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1143 |    141 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1144 |  **144 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1145 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1146 |    145 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1147 |  **148 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1148 |    149 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1149 | ***153 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1150 |    154 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1151 |    155 | ramp += 48;
  addiu $a0, $zero, 3588                             ## L:1182 |    156 | aheadStrip = 0xE00 + 4;
  or $a3, $zero, $zero                               ## L:1183 |    157 | coordinates = 0;
  lw $s5, 3432($zero)                                ## L:1184 |    158 | levelAddress = load(ZERO, 0xD68);
  lw $t9, 3436($zero)                                ## L:1185 |    159 | texelLength = load(ZERO, 0xD6C);
  addiu $a2, $zero, 3040                             ## L:1187 |    160 | texels = 0xBE0;
  sqv $v00, 0, 128, $a2                              ## L:1188 |   *162 | store(VZERO, texels, 128);
  sqv $v00, 0, 144, $a2                              ## L:1189 |    163 | store(VZERO, texels, 144);
EnterStripAhead:
  lqv $v06, 0, 240, $zero                            ## L:740  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lpv $v05, 0, 0, $a0                                ## L:741  |      2 | record = load_vec_s8(bytes, 0);
  lsv $v01, 0, 2, $a0                                ## L:742  |   ***6 | x.x = load(bytes, 2).x;
  vmudl $v02, $v05, $v06.e5                          ## L:744  |      ^ | asm_op("vmudl", y, record, mode.Y);
  lbu $a1, 6($a0)                                    ## L:1201 |      7 | aheadLeft:u8 = load(aheadStrip, 6);
  addiu $a0, $a0, 12                                 ## L:1202 |      8 | aheadStrip += 12;
  addiu $t0, $zero, 3360                             ## L:1203 |      9 | u32 plane = 0xD20;
  lqv $v05, 0, 32, $zero                             ## L:1204 |     10 | vec16 ones = load(ZERO, 0x020);
  ldv $v06, 0, 0, $t0                                ## L:1208 |     11 | start.xyzw = load(plane, 0).xyzw;
  ldv $v09, 0, 8, $t0                                ## L:1209 |     12 | startMiddle.xyzw = load(plane, 8).xyzw;
  ldv $v07, 0, 24, $t0                               ## L:1210 |     13 | dx.xyzw = load(plane, 24).xyzw;
  ldv $v10, 0, 32, $t0                               ## L:1211 |     14 | dxMiddle.xyzw = load(plane, 32).xyzw;
  ldv $v08, 0, 48, $t0                               ## L:1212 |     15 | dy.xyzw = load(plane, 48).xyzw;
  ldv $v11, 0, 56, $t0                               ## L:1213 |     16 | dyMiddle.xyzw = load(plane, 56).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1214 |      ^ | VTEMP = start * ones;
  vmadh $v29, $v09, $v05.v                           ## L:1215 |     17 | VTEMP = startMiddle:sint +* ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1216 |     18 | VTEMP = dx +* x.x;
  vmadh $v29, $v10, $v01.e0                          ## L:1217 |     19 | VTEMP = dxMiddle:sint +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1218 |     20 | VTEMP = dy +* y.W;
  vmadh $v29, $v11, $v02.e7                          ## L:1219 |     21 | VTEMP = dyMiddle:sint +* y.W;
  vsar $v23, COP2_ACC_LO                             ## L:1113 |     22 | low = get_acc_low();
  vsar $v03, COP2_ACC_MD                             ## L:1114 |     23 | middle = get_acc_mid();
  vsar $v04, COP2_ACC_HI                             ## L:1115 |     24 | high = get_acc_high();
  vaddc $v29, $v03, $v03.v                           ## L:1116 |   **27 | VTEMP = middle + middle;
  vadd $v04, $v04, $v04.v                            ## L:1117 |     28 | high:sint += high;
  lqv $v09, 0, 0, $zero                              ## L:1222 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v03, $v09.e4                           ## L:1223 |  ***32 | aheadMiddle = middle & numbers.X;
  ldv $v06, 0, 16, $t0                               ## L:1224 |      ^ | start.xyzw = load(plane, 16).xyzw;
  ldv $v07, 0, 40, $t0                               ## L:1225 |     33 | dx.xyzw = load(plane, 40).xyzw;
  ldv $v08, 0, 64, $t0                               ## L:1226 |   **36 | dy.xyzw = load(plane, 64).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1227 |      ^ | VTEMP = start * ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1228 |     37 | VTEMP = dx +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1229 |   **40 | VTEMP = dy +* y.W;
  vmadn $v25, $v04, $v05.v                           ## L:1230 |     41 | aheadHigh = high +* ones;
IfStripAheadEnds:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  beq $a1, $zero, Linked                             ## L:1237 |      1 | if(aheadLeft == 0) goto Linked;
  nop                                                ## L:1237 |     *3 | if(aheadLeft == 0) goto Linked;
Reciprocal:
  addiu $t0, $zero, 832                              ## L:1272 |      ^ | u32 entries = 0x340;
  lqv $v05, 0, -656, $zero                           ## L:1274 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v06, 0, 752, $zero                            ## L:1276 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v04, 0, 736, $zero                            ## L:1252 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v03, 0, 768, $zero                            ## L:1253 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v04, $v23.e2                          ## L:1254 |      ^ | VTEMP = fraction + aheadLow.z;
  vadd $v06, $v06, $v24.e2                           ## L:1255 |      9 | middle:sint += aheadMiddle.z;
  vadd $v03, $v03, $v25.e2                           ## L:1256 |   **12 | index:sint += aheadHigh.z;
  vaddc $v04, $v06, $v06.v                           ## L:1258 |     13 | fraction = middle + middle;
  vsub $v03, $v03, $v00.v                            ## L:1259 |   **16 | index:sint -= VZERO;
  vand $v04, $v04, $v05.e0                           ## L:1260 |     17 | fraction &= projection.x;
  vadd $v06, $v03, $v03.v                            ## L:1261 |   **20 | middle:sint = index + index;
  sqv $v06, 0, 0, $t0                                ## L:1278 |  ***24 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:1284 |     25 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  llv $v06, 0, -52, $t1                              ## L:1284 |   **28 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  lhu $t1, 4($t0)                                    ## L:1285 |     29 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  llv $v06, 4, -52, $t1                              ## L:1285 |   **32 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  lhu $t1, 8($t0)                                    ## L:1286 |     33 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  llv $v06, 8, -52, $t1                              ## L:1286 |   **36 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  lhu $t1, 12($t0)                                   ## L:1287 |     37 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  llv $v06, 12, -52, $t1                             ## L:1287 |   **40 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  lhu $t1, 2($t0)                                    ## L:1288 |     41 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  llv $v07, 0, -52, $t1                              ## L:1288 |   **44 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  lhu $t1, 6($t0)                                    ## L:1289 |     45 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  llv $v07, 4, -52, $t1                              ## L:1289 |   **48 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  lhu $t1, 10($t0)                                   ## L:1290 |     49 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  llv $v07, 8, -52, $t1                              ## L:1290 |   **52 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  lhu $t1, 14($t0)                                   ## L:1291 |     53 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  llv $v07, 12, -52, $t1                             ## L:1291 |   **56 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  lqv $v11, 0, 64, $zero                             ## L:1244 |     57 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1245 |  ***61 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1245 |     62 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1246 |     63 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v08, $v07, $v06.q1                           ## L:1246 |     64 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v11, 0, 32, $zero                             ## L:1295 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:1296 |  ***68 | vec16 numbers = load(ZERO, 0x000);
  vmudn $v29, $v08, $v11.v                           ## L:1297 |      ^ | VTEMP = next * ones;
  vmadn $v10, $v01, $v12.e0                          ## L:1298 |  ***72 | rise = low +* numbers.x;
  vsub $v09, $v00, $v10.v                            ## L:1299 |  ***76 | fall:sint = VZERO - rise;
  vmudm $v10, $v10, $v04                             ## L:1301 |     77 | asm_op("vmudm", rise, rise, fraction);
  vmudn $v29, $v01, $v11.v                           ## L:1302 |     78 | VTEMP = low * ones;
  vmadn $v01, $v10, $v11.v                           ## L:1303 |   **81 | low = rise +* ones;
  vand $v01, $v01, $v05.e1                           ## L:1305 |  ***85 | low &= projection.y;
  vmudn $v29, $v01, $v12.e0                          ## L:1307 |  ***89 | asm_op("vmudn", VTEMP, low, numbers.x);
  vmadm $v02, $v09, $v03                             ## L:1308 |     90 | asm_op("vmadm", high, fall, index);
Project:
  vaddc $v03, $v01, $v01.v                           ## L:1336 |      ^ | doubleLow = low + low;
  vadd $v04, $v02, $v02.v                            ## L:1337 |      2 | doubleHigh:sint = high + high;
  vsub $v02, $v04, $v02.v                            ## L:1338 |   ***6 | high:sint = doubleHigh - high;
  lqv $v05, 0, 640, $zero                            ## L:1340 |      ^ | vec16 digit0 = load(ZERO, 0x280);
  lqv $v06, 0, 656, $zero                            ## L:1341 |      7 | vec16 digit1 = load(ZERO, 0x290);
  lqv $v07, 0, 672, $zero                            ## L:1342 |   **10 | vec16 digit2 = load(ZERO, 0x2A0);
  vaddc $v05, $v05, $v23.e0                          ## L:1343 |      ^ | digit0 += aheadLow.x;
  vadd $v06, $v06, $v24.e0                           ## L:1344 |     11 | digit1:sint += aheadMiddle.x;
  vadd $v07, $v07, $v25.e0                           ## L:1345 |   **14 | digit2:sint += aheadHigh.x;
  vmudl $v29, $v05, $v03                             ## L:1317 |     15 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1318 |     16 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1319 |     17 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1320 |     18 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1321 |     19 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1322 |     20 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1323 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1324 |     21 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1325 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1327 |  ***25 | VTEMP = ones +* projection.z;
  vmadn $v26, $v05, $v08.v                           ## L:1328 |     26 | out = digit0 +* ones;
  lqv $v05, 0, 688, $zero                            ## L:1348 |      ^ | digit0 = load(ZERO, 0x2B0);
  lqv $v06, 0, 704, $zero                            ## L:1349 |     27 | digit1 = load(ZERO, 0x2C0);
  lqv $v07, 0, 720, $zero                            ## L:1350 |   **30 | digit2 = load(ZERO, 0x2D0);
  vaddc $v05, $v05, $v23.e1                          ## L:1351 |      ^ | digit0 += aheadLow.y;
  vadd $v06, $v06, $v24.e1                           ## L:1352 |     31 | digit1:sint += aheadMiddle.y;
  vadd $v07, $v07, $v25.e1                           ## L:1353 |   **34 | digit2:sint += aheadHigh.y;
  vmudl $v29, $v05, $v03                             ## L:1317 |     35 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1318 |     36 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1319 |     37 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1320 |     38 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1321 |     39 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1322 |     40 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1323 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1324 |     41 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1325 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1327 |  ***45 | VTEMP = ones +* projection.z;
  vmadn $v27, $v05, $v08.v                           ## L:1328 |     46 | out = digit0 +* ones;
StepAhead:
  lqv $v01, 0, 784, $zero                            ## L:1362 |      ^ | vec16 low = load(ZERO, 0x310);
  lqv $v02, 0, 800, $zero                            ## L:1363 |   ***5 | vec16 middle = load(ZERO, 0x320);
  vaddc $v23, $v23, $v01.v                           ## L:1364 |      ^ | aheadLow += low;
  vadd $v02, $v24, $v02.v                            ## L:1365 |   ***9 | middle:sint = aheadMiddle + middle;
  lqv $v03, 0, 816, $zero                            ## L:1366 |      ^ | vec16 high = load(ZERO, 0x330);
  vaddc $v29, $v02, $v02.v                           ## L:1367 |  ***13 | VTEMP = middle + middle;
  vsub $v25, $v25, $v03.v                            ## L:1368 |     14 | aheadHigh:sint -= high;
  lqv $v04, 0, 0, $zero                              ## L:1369 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v02, $v04.e4                           ## L:1370 |  ***18 | aheadMiddle = middle & numbers.X;
  addiu $a1, $a1, 65528                              ## L:1371 |      ^ | aheadLeft -= 8;
Confine:
  lqv $v03, 0, -640, $zero                           ## L:1390 |      ^ | vec16 bounds = load(ZERO, -640);
  vge $v01, $v26, $v03.e0                            ## L:1391 |   ***5 | s = max(sCoordinate, bounds.x);
  vge $v02, $v27, $v03.e1                            ## L:1392 |      6 | t = max(tCoordinate, bounds.y);
  vlt $v01, $v01, $v03.e2                            ## L:1393 |    **9 | s = min(s, bounds.z);
  vlt $v02, $v02, $v03.e3                            ## L:1394 |     10 | t = min(t, bounds.w);
KeepFractions:
  addiu $a3, $a3, 32                                 ## L:1401 |      ^ | coordinates += 32;
  andi $a3, $a3, 96                                  ## L:1402 |      2 | coordinates &= 96;
  sqv $v01, 0, 848, $a3                              ## L:1403 |      3 | store(s, coordinates, 0x350);
  sqv $v02, 0, 864, $a3                              ## L:1404 |      4 | store(t, coordinates, 0x360);
AddressTexels:
  lqv $v03, 0, -640, $zero                           ## L:1420 |      ^ | vec16 bounds = load(ZERO, -640);
  vand $v01, $v01, $v03.e4                           ## L:1422 |   ***5 | s &= bounds.X;
  vand $v02, $v02, $v03.e5                           ## L:1423 |      6 | t &= bounds.Y;
  lqv $v06, 0, -656, $zero                           ## L:1424 |      ^ | vec16 projection = load(ZERO, -656);
  vmudl $v02, $v02, $v06.e3                          ## L:1426 |  ***10 | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v06.e4                          ## L:1427 |     11 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadn $v04, $v02, $v06.e5                          ## L:1428 |   **14 | asm_op("vmadn", low, t, projection.Y);
  vsar $v05, COP2_ACC_MD                             ## L:1429 |     15 | high = get_acc_mid();
  lqv $v07, 0, 64, $zero                             ## L:1244 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1245 |  ***19 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v04.q0                           ## L:1245 |     20 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1246 |     21 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v04, $v05.q1                           ## L:1246 |     22 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1411 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1412 |    *24 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1413 |    *26 | store(oddWords, next, 144);
Gather:
  lw $t0, 128($a2)                                   ## L:1446 |      ^ | u32 offset = load(texels, 128);
  addu $t0, $t0, $s5                                 ## L:1435 |    **4 | offset += levelAddress;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $a2, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $t1, $a2, 16                                 ## L:1448 |     13 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  lw $t0, 144($a2)                                   ## L:1448 |     14 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **17 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     18 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *20 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     21 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     22 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **25 | set_dma_read(length);
  addiu $t1, $a2, 32                                 ## L:1449 |     26 | near = texels + 32;
  xori $sp, $t1, 160                                 ## L:1450 |     27 | arrived = near ^ 0x0A0;
  lw $t0, 132($a2)                                   ## L:1451 |     28 | offset = load(texels, 132); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **31 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     32 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *34 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     35 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     36 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **39 | set_dma_read(length);
  addiu $t1, $a2, 48                                 ## L:1452 |     40 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  lw $t0, 148($a2)                                   ## L:1452 |     41 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **44 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     45 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *47 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     48 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     49 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **52 | set_dma_read(length);
  addiu $t1, $a2, 64                                 ## L:1453 |     53 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  lw $t0, 136($a2)                                   ## L:1453 |     54 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **57 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     58 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *60 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     61 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     62 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **65 | set_dma_read(length);
  addiu $t1, $a2, 80                                 ## L:1454 |     66 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  lw $t0, 152($a2)                                   ## L:1454 |     67 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **70 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     71 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *73 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     74 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     75 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **78 | set_dma_read(length);
  addiu $t1, $a2, 96                                 ## L:1455 |     79 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  lw $t0, 140($a2)                                   ## L:1455 |     80 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **83 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     84 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *86 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     87 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     88 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **91 | set_dma_read(length);
  addiu $t1, $a2, 112                                ## L:1456 |     92 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  lw $t0, 156($a2)                                   ## L:1456 |     93 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1435 |   **96 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     97 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *99 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |    100 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |    101 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |  **104 | set_dma_read(length);
  xori $a2, $a2, 1888                                ## L:1457 |    105 | texels ^= 0x760;
SamplePoint:
  llv $v05, 0, -32, $sp                              ## L:1463 |      ^ | out.xy = load(first, -32).xy;
  llv $v05, 4, 0, $sp                                ## L:1464 |      2 | out.zw = load(first, 0).xy;
  llv $v05, 8, 32, $sp                               ## L:1465 |      3 | out.XY = load(first, 32).xy;
  llv $v05, 12, 64, $sp                              ## L:1466 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 16                                 ## L:1476 |      5 | u32 first = arrived + 16;
  llv $v06, 0, -32, $t0                              ## L:1463 |      6 | out.xy = load(first, -32).xy;
  llv $v06, 4, 0, $t0                                ## L:1464 |      7 | out.zw = load(first, 0).xy;
  llv $v06, 8, 32, $t0                               ## L:1465 |      8 | out.XY = load(first, 32).xy;
  llv $v06, 12, 64, $t0                              ## L:1466 |      9 | out.ZW = load(first, 64).xy;
  lqv $v07, 0, 64, $zero                             ## L:1244 |     10 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1245 |  ***14 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v06.q0                           ## L:1245 |     15 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1246 |     16 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v03, $v06, $v05.q1                           ## L:1246 |     17 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v07, 0, 0, $zero                              ## L:1479 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v02, $v01, $v07.e1                          ## L:1480 |  ***21 | green = red * numbers.y;
  vmudn $v04, $v03, $v07.e1                          ## L:1481 |     22 | alpha = blue * numbers.y;
  vand $v01, $v01, $v07.e2                           ## L:1482 |     23 | red &= numbers.z;
  vand $v03, $v03, $v07.e2                           ## L:1483 |     24 | blue &= numbers.z;
Weigh:
  xori $t0, $a3, 64                                  ## L:1491 |      ^ | u32 earlier = coordinates ^ 64;
  lqv $v01, 0, 848, $t0                              ## L:1492 |      2 | vec16 across = load(earlier, 0x350);
  lqv $v02, 0, 864, $t0                              ## L:1493 |      3 | vec16 down = load(earlier, 0x360);
  lqv $v03, 0, -656, $zero                           ## L:1494 |      4 | vec16 projection = load(ZERO, -656);
  vmudn $v01, $v01, $v03.e3                          ## L:1495 |   ***8 | across *= projection.w;
  vmudn $v02, $v02, $v03.e3                          ## L:1496 |      9 | down *= projection.w;
  lqv $v04, 0, 16, $zero                             ## L:1497 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v01, $v01, $v04.e7                           ## L:1498 |  ***13 | across &= more.W;
  vand $v02, $v02, $v04.e7                           ## L:1499 |     14 | down &= more.W;
  lqv $v09, 0, 0, $zero                              ## L:1500 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v10, $v01, $v09.e1                          ## L:1503 |  ***18 | asm_op("vmudl", right, across, numbers.y);
  vmudl $v11, $v02, $v09.e1                          ## L:1504 |     19 | asm_op("vmudl", bottom, down, numbers.y);
  vmudl $v08, $v01, $v11                             ## L:1505 |  ***23 | asm_op("vmudl", bottomRight, across, bottom);
  vsub $v07, $v10, $v08.v                            ## L:1506 |  ***27 | topRight:sint = right - bottomRight;
  vsub $v06, $v11, $v08.v                            ## L:1507 |     28 | bottomLeft:sint = bottom - bottomRight;
  vxor $v05, $v11, $v09.e3                           ## L:1509 |     29 | topLeft = bottom ^ numbers.w;
  lqv $v12, 0, 32, $zero                             ## L:1510 |      ^ | vec16 ones = load(ZERO, 0x020);
  vadd $v05, $v05, $v12.v                            ## L:1511 |  ***33 | topLeft:sint += ones;
  vsub $v05, $v05, $v07.v                            ## L:1512 |  ***37 | topLeft:sint -= topRight;
FilterEven:
  llv $v03, 0, -32, $sp                              ## L:1463 |      ^ | out.xy = load(first, -32).xy;
  llv $v03, 4, 0, $sp                                ## L:1464 |      2 | out.zw = load(first, 0).xy;
  llv $v03, 8, 32, $sp                               ## L:1465 |      3 | out.XY = load(first, 32).xy;
  llv $v03, 12, 64, $sp                              ## L:1466 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 4                                  ## L:1518 |      5 | u32 corner = first + 4;
  llv $v04, 0, -32, $t0                              ## L:1463 |      6 | out.xy = load(first, -32).xy;
  llv $v04, 4, 0, $t0                                ## L:1464 |      7 | out.zw = load(first, 0).xy;
  llv $v04, 8, 32, $t0                               ## L:1465 |      8 | out.XY = load(first, 32).xy;
  llv $v04, 12, 64, $t0                              ## L:1466 |      9 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 8                                  ## L:1520 |     10 | corner = first + 8;
  llv $v09, 0, -32, $t0                              ## L:1463 |     11 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1464 |     12 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1465 |     13 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1466 |     14 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 12                                 ## L:1522 |     15 | corner = first + 12;
  llv $v10, 0, -32, $t0                              ## L:1463 |     16 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t0                                ## L:1464 |     17 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t0                               ## L:1465 |     18 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t0                              ## L:1466 |     19 | out.ZW = load(first, 64).xy;
  lqv $v14, 0, 0, $zero                              ## L:1528 |     20 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v14.e3                           ## L:1529 |  ***24 | lowA = a & numbers.w;
  vand $v12, $v04, $v14.e3                           ## L:1530 |     25 | lowB = b & numbers.w;
  vand $v13, $v09, $v14.e3                           ## L:1531 |     26 | lowC = c & numbers.w;
  vand $v02, $v10, $v14.e3                           ## L:1532 |     27 | lowD = d & numbers.w;
  vmudn $v29, $v11, $v05.q0                          ## L:1544 |     28 | VTEMP = lowA * topLeft.xxzzXXZZ;
  vmadn $v29, $v12, $v06.q0                          ## L:1545 |     29 | VTEMP = lowB +* bottomLeft.xxzzXXZZ;
  vmadn $v29, $v13, $v07.q0                          ## L:1546 |     30 | VTEMP = lowC +* topRight.xxzzXXZZ;
  vmadn $v02, $v02, $v08.q0                          ## L:1547 |     31 | evenLows = evenLows +* bottomRight.xxzzXXZZ;
  lqv $v14, 0, 48, $zero                             ## L:1548 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v03, $v05.q0                          ## L:1550 |     32 | asm_op("vmudn", VTEMP, a, topLeft.xxzzXXZZ);
  vmadn $v29, $v04, $v06.q0                          ## L:1551 |     33 | asm_op("vmadn", VTEMP, b, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v09, $v07.q0                          ## L:1552 |     34 | asm_op("vmadn", VTEMP, c, topRight.xxzzXXZZ);
  vmadn $v29, $v10, $v08.q0                          ## L:1553 |     35 | asm_op("vmadn", VTEMP, d, bottomRight.xxzzXXZZ);
  vmadm $v01, $v14, $v02                             ## L:1554 |     36 | asm_op("vmadm", evenHighs, minusOnes, evenLows);
FilterOdd:
  addiu $t0, $sp, 16                                 ## L:1564 |      ^ | u32 first = arrived + 16;
  llv $v09, 0, -32, $t0                              ## L:1463 |      2 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1464 |      3 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1465 |      4 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1466 |      5 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 4                                  ## L:1518 |      6 | u32 corner = first + 4;
  llv $v10, 0, -32, $t1                              ## L:1463 |      7 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t1                                ## L:1464 |      8 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t1                               ## L:1465 |      9 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t1                              ## L:1466 |     10 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 8                                  ## L:1520 |     11 | corner = first + 8;
  llv $v11, 0, -32, $t1                              ## L:1463 |     12 | out.xy = load(first, -32).xy;
  llv $v11, 4, 0, $t1                                ## L:1464 |     13 | out.zw = load(first, 0).xy;
  llv $v11, 8, 32, $t1                               ## L:1465 |     14 | out.XY = load(first, 32).xy;
  llv $v11, 12, 64, $t1                              ## L:1466 |     15 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 12                                 ## L:1522 |     16 | corner = first + 12;
  llv $v12, 0, -32, $t1                              ## L:1463 |     17 | out.xy = load(first, -32).xy;
  llv $v12, 4, 0, $t1                                ## L:1464 |     18 | out.zw = load(first, 0).xy;
  llv $v12, 8, 32, $t1                               ## L:1465 |     19 | out.XY = load(first, 32).xy;
  llv $v12, 12, 64, $t1                              ## L:1466 |     20 | out.ZW = load(first, 64).xy;
  lqv $v16, 0, 0, $zero                              ## L:1528 |     21 | vec16 numbers = load(ZERO, 0x000);
  vand $v13, $v09, $v16.e3                           ## L:1529 |  ***25 | lowA = a & numbers.w;
  vand $v14, $v10, $v16.e3                           ## L:1530 |     26 | lowB = b & numbers.w;
  vand $v15, $v11, $v16.e3                           ## L:1531 |     27 | lowC = c & numbers.w;
  vand $v04, $v12, $v16.e3                           ## L:1532 |     28 | lowD = d & numbers.w;
  vmudn $v29, $v13, $v05.q1                          ## L:1567 |     29 | VTEMP = lowA * topLeft.yywwYYWW;
  vmadn $v29, $v14, $v06.q1                          ## L:1568 |     30 | VTEMP = lowB +* bottomLeft.yywwYYWW;
  vmadn $v29, $v15, $v07.q1                          ## L:1569 |     31 | VTEMP = lowC +* topRight.yywwYYWW;
  vmadn $v04, $v04, $v08.q1                          ## L:1570 |     32 | oddLows = oddLows +* bottomRight.yywwYYWW;
  lqv $v16, 0, 48, $zero                             ## L:1571 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v09, $v05.q1                          ## L:1573 |     33 | asm_op("vmudn", VTEMP, a, topLeft.yywwYYWW);
  vmadn $v29, $v10, $v06.q1                          ## L:1574 |     34 | asm_op("vmadn", VTEMP, b, bottomLeft.yywwYYWW);
  vmadn $v29, $v11, $v07.q1                          ## L:1575 |     35 | asm_op("vmadn", VTEMP, c, topRight.yywwYYWW);
  vmadn $v29, $v12, $v08.q1                          ## L:1576 |     36 | asm_op("vmadn", VTEMP, d, bottomRight.yywwYYWW);
  vmadm $v03, $v16, $v04                             ## L:1577 |     37 | asm_op("vmadm", oddHighs, minusOnes, oddLows);
JoinFiltered:
  lqv $v05, 0, 0, $zero                              ## L:1585 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v06, $v01, $v05.e1                          ## L:1587 |   ***5 | evenHighs = red * numbers.y;
  vmudn $v07, $v03, $v05.e1                          ## L:1588 |      6 | oddHighs = blue * numbers.y;
  lqv $v10, 0, 64, $zero                             ## L:1589 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v10                               ## L:1590 |  ***10 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v08, $v02, $v04.q0                           ## L:1590 |     11 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1591 |     12 | red = select(evenHighs, oddHighs.xxzzXXZZ);
  vge $v29, $v00, $v10                               ## L:1592 |     13 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v03, $v07, $v06.q1                           ## L:1592 |     14 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v09, $v04, $v02.q1                           ## L:1593 |     15 | alphaSum = select(alpha, green.yywwYYWW);
  vand $v02, $v08, $v05.e2                           ## L:1594 |     16 | green = greenSum & numbers.z;
  vand $v04, $v09, $v05.e2                           ## L:1595 |   **19 | alpha = alphaSum & numbers.z;
IterateColor:
  lqv $v08, 0, 416, $zero                            ## L:1611 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v05, 0, 432, $zero                            ## L:1612 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:1613 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v05, $v05, $v18.e0                           ## L:1614 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v08, 0, 448, $zero                            ## L:1615 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v06, 0, 464, $zero                            ## L:1616 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:1617 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v06, $v06, $v18.e1                           ## L:1618 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v08, 0, 480, $zero                            ## L:1619 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v07, 0, 496, $zero                            ## L:1620 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:1621 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v07, $v07, $v18.e2                           ## L:1622 |  ***25 | litBlue:sint += shadeHigh.z;
IterateFinalColor:
  lqv $v04, 0, 416, $zero                            ## L:1611 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v01, 0, 432, $zero                            ## L:1612 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v04, $v17.e0                          ## L:1613 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v01, $v01, $v18.e0                           ## L:1614 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v04, 0, 448, $zero                            ## L:1615 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v02, 0, 464, $zero                            ## L:1616 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v04, $v17.e1                          ## L:1617 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v02, $v02, $v18.e1                           ## L:1618 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v04, 0, 480, $zero                            ## L:1619 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v03, 0, 496, $zero                            ## L:1620 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v04, $v17.e2                          ## L:1621 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v03, $v03, $v18.e2                           ## L:1622 |  ***25 | litBlue:sint += shadeHigh.z;
IterateAlpha:
  lqv $v09, 0, 544, $zero                            ## L:1643 |      ^ | vec16<$v09> low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:1644 |   ***5 | litAlpha = load(ZERO, 0x230);
  vaddc $v29, $v09, $v17.e4                          ## L:1645 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v08, $v08, $v18.e4                           ## L:1646 |   ***9 | litAlpha:sint += shadeHigh.X;
TakeIterated:
  vge $v01, $v05, $v00                               ## L:1656 |      ^ | red = max(litRed, VZERO);
  vge $v02, $v06, $v00                               ## L:1657 |      2 | green = max(litGreen, VZERO);
  vge $v03, $v07, $v00                               ## L:1658 |      3 | blue = max(litBlue, VZERO);
  vge $v04, $v08, $v00                               ## L:1659 |      4 | alpha = max(litAlpha, VZERO);
Whiten:
  lqv $v05, 0, 288, $zero                            ## L:1667 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vor $v01, $v01, $v05.e2                            ## L:1668 |   ***5 | red |= alphaMode.z;
  vor $v02, $v02, $v05.e2                            ## L:1669 |      6 | green |= alphaMode.z;
  vor $v03, $v03, $v05.e2                            ## L:1670 |      7 | blue |= alphaMode.z;
  vor $v04, $v04, $v05.e3                            ## L:1671 |      8 | alpha |= alphaMode.w;
Modulate:
  vmudl $v01, $v01, $v05                             ## L:1680 |      ^ | asm_op("vmudl", red, red, litRed);
  vmudl $v02, $v02, $v06                             ## L:1681 |      2 | asm_op("vmudl", green, green, litGreen);
  vmudl $v03, $v03, $v07                             ## L:1682 |      3 | asm_op("vmudl", blue, blue, litBlue);
  vmudl $v04, $v04, $v08                             ## L:1683 |      4 | asm_op("vmudl", alpha, alpha, litAlpha);
IterateDepth:
  lqv $v06, 0, 512, $zero                            ## L:1690 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v07, 0, 528, $zero                            ## L:1691 |   ***5 | vec16 high = load(ZERO, 0x210);
  vaddc $v29, $v06, $v17.e3                          ## L:1692 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v07, $v18.e3                           ## L:1693 |   ***9 | VTEMP:sint = high + shadeHigh.w;
  vsar $v05, COP2_ACC_LO                             ## L:1694 |     10 | depth = get_acc_low();
DepthFromW:
  lqv $v07, 0, 0, $zero                              ## L:1701 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 32, $zero                             ## L:1702 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -576, $zero                           ## L:1703 |    **5 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v05, $v07.e7                          ## L:1705 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v06, $v08, $v08                             ## L:1706 |      6 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v08, $v09.e5                          ## L:1707 |    **9 | asm_op("vmadn", depth, ones, zone.Y);
IterateFog:
  lqv $v07, 0, 576, $zero                            ## L:1720 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:1721 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v29, $v07, $v17.e5                          ## L:1722 |      ^ | VTEMP = low + shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:1723 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v06, COP2_ACC_LO                             ## L:1724 |     10 | level = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1725 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1726 |     11 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 256, $zero                            ## L:1727 |   **14 | vec16 fogMode = load(ZERO, 0x100);
  vmudl $v29, $v06, $v09.e7                          ## L:1729 |      ^ | asm_op("vmudl", VTEMP, level, numbers.W);
  vmadn $v06, $v10, $v11.e7                          ## L:1730 |  ***18 | asm_op("vmadn", level, ones, fogMode.W);
ApplyFog:
  lqv $v07, 0, 0, $zero                              ## L:1760 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 256, $zero                            ## L:1761 |      2 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v13, 0, 240, $zero                            ## L:1738 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -576, $zero                           ## L:1739 |      4 | vec16 zone = load(ZERO, -576);
  vor $v09, $v00, $v14.e0                            ## L:1740 |   ***8 | entry = zone.x;
  vlt $v29, $v06, $v13.e6                            ## L:1741 |      9 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v09, $v09, $v14.e1                           ## L:1741 |   **12 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v06, $v07.e5                            ## L:1742 |     13 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v09, $v09, $v14.e2                           ## L:1742 |   **16 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v06, $v08.e6                            ## L:1743 |     17 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v09, $v09, $v14.e3                           ## L:1743 |   **20 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v06, $v07.e7                            ## L:1744 |     21 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v09, $v09, $v14.e4                           ## L:1744 |   **24 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v06, $v06, $v08.e4                          ## L:1746 |     25 | level *= fogMode.X;
  vand $v06, $v06, $v08.e5                           ## L:1747 |  ***29 | level &= fogMode.Y;
  vand $v10, $v09, $v07.e3                           ## L:1748 |     30 | delta = entry & numbers.w;
  lqv $v13, 0, 32, $zero                             ## L:1749 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v13, $v13                             ## L:1751 |  ***34 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v09, $v07.e1                          ## L:1752 |     35 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v11, $v10, $v06                             ## L:1753 |     36 | asm_op("vmadl", amount, delta, level);
  vmudn $v12, $v11, $v08.e3                          ## L:1764 |  ***40 | kept = amount * fogMode.w;
  vmudm $v29, $v11, $v08.e0                          ## L:1767 |     41 | asm_op("vmudm", VTEMP, amount, fogMode.x);
  vmadm $v01, $v01, $v12                             ## L:1768 |   **44 | asm_op("vmadm", red, red, kept);
  vmudm $v29, $v11, $v08.e1                          ## L:1769 |     45 | asm_op("vmudm", VTEMP, amount, fogMode.y);
  vmadm $v02, $v02, $v12                             ## L:1770 |     46 | asm_op("vmadm", green, green, kept);
  vmudm $v29, $v11, $v08.e2                          ## L:1771 |     47 | asm_op("vmudm", VTEMP, amount, fogMode.z);
  vmadm $v03, $v03, $v12                             ## L:1772 |     48 | asm_op("vmadm", blue, blue, kept);
StepShading:
  lqv $v06, 0, 240, $zero                            ## L:1779 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v07, 0, 608, $zero                            ## L:1780 |      2 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v08, 0, 624, $zero                            ## L:1781 |    **5 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v19, $v19, $v06.e6                          ## L:1782 |      ^ | column += mode.Z;
  vaddc $v17, $v17, $v07.v                           ## L:1783 |      6 | shadeLow += stepLow;
  vadd $v29, $v18, $v08.v                            ## L:1784 |    **9 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:1785 |     10 | shadeHigh = get_acc_low();
TestDepth:
  ldv $v07, 0, 248, $s2                              ## L:1794 |      ^ | oldDepth.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:1795 |      2 | oldDepth.XYZW = load(lowerRow, 248).xyzw;
  lqv $v09, 0, 240, $zero                            ## L:1796 |      3 | vec16 mode = load(ZERO, 0x0F0);
  vxor $v10, $v05, $v09.e0                           ## L:1798 |   ***7 | newer = depth ^ mode.x;
  vxor $v11, $v07, $v09.e0                           ## L:1799 |      8 | older = oldDepth ^ mode.x;
  vsub $v11, $v11, $v10.v                            ## L:1800 |  ***12 | older:sint -= newer;
  vge $v29, $v11, $v09.e1                            ## L:1801 |  ***16 | limit = older >= mode.y ? width : mode.W;
  vmrg $v06, $v20, $v09.e7                           ## L:1801 |     17 | limit = older >= mode.y ? width : mode.W;
  ldv $v08, 0, -8, $s2                               ## L:1802 |      ^ | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v08, 8, -8, $s3                               ## L:1803 |     18 | oldColor.XYZW = load(lowerRow, -8).xyzw;
TestAlpha:
  lqv $v09, 0, 32, $zero                             ## L:1813 |      ^ | vec16 ones = load(ZERO, 0x020);
  vlt $v29, $v19, $v06                               ## L:1815 |      ^ | passed = column < limit ? ones : VZERO;
  vmrg $v10, $v09, $v00                              ## L:1815 |   ***5 | passed = column < limit ? ones : VZERO;
  vadd $v22, $v22, $v10.v                            ## L:1816 |   ***9 | depthPassed:sint += passed;
  lqv $v12, 0, 288, $zero                            ## L:1817 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v13, 0, 0, $zero                              ## L:1818 |     10 | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 240, $zero                            ## L:1819 |   **13 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v11, $v04, $v12.e0                           ## L:1820 |      ^ | offset:sint = alpha - alphaMode.x;
  vand $v11, $v11, $v13.e3                           ## L:1821 |  ***17 | offset &= numbers.w;
  vlt $v29, $v11, $v12.e1                            ## L:1822 |  ***21 | limit = offset < alphaMode.y ? limit : mode.W;
  vmrg $v06, $v06, $v14.e7                           ## L:1822 |     22 | limit = offset < alphaMode.y ? limit : mode.W;
BlendStored:
  lqv $v13, 0, 272, $zero                            ## L:1854 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v14, 0, 32, $zero                             ## L:1855 |      2 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v14, $v13.e0                          ## L:1856 |   ***6 | VTEMP = ones:sint * blend.x;
  vmadh $v09, $v04, $v13.e1                          ## L:1857 |      7 | newWeight = alpha:sint +* blend.y;
  vmudh $v29, $v14, $v13.e4                          ## L:1858 |      8 | VTEMP = ones:sint * blend.X;
  vmadh $v04, $v04, $v13.e5                          ## L:1859 |      9 | alpha = alpha:sint +* blend.Y;
  lqv $v15, 0, 0, $zero                              ## L:1861 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vxor $v12, $v28, $v15.e3                           ## L:1862 |  ***13 | undither6 = dither ^ numbers.w;
  vmudl $v11, $v12, $v13.e3                          ## L:1864 |  ***17 | asm_op("vmudl", undither5, undither6, blend.w);
  vmudl $v12, $v12, $v13.e7                          ## L:1865 |     18 | asm_op("vmudl", undither6, undither6, blend.W);
  lqv $v13, 0, 16, $zero                             ## L:1868 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:1869 |  ***22 | vec16 numbers = load(ZERO, 0x000);
  vand $v10, $v08, $v13.e2                           ## L:1870 |      ^ | stored = oldColor & more.z;
  vmudl $v10, $v10, $v14.e1                          ## L:1872 |  ***26 | asm_op("vmudl", stored, stored, numbers.y);
  vor $v10, $v10, $v11.v                             ## L:1873 |  ***30 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1829 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1832 |     31 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1833 |  ***35 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1834 |     36 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1835 |     37 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v01, $v13.e6                          ## L:1836 |     38 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v01, $v14.v                           ## L:1838 |    *40 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1839 |    *42 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1840 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1842 |  ***46 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v01, $v15, $v16.e1                          ## L:1843 |     47 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v01, $v01, $v16.e3                            ## L:1844 |  ***51 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1877 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v10, $v08, $v13.e3                           ## L:1878 |  ***55 | stored = oldColor & more.w;
  vmudl $v10, $v10, $v13.e4                          ## L:1880 |  ***59 | asm_op("vmudl", stored, stored, more.X);
  vor $v10, $v10, $v12.v                             ## L:1881 |  ***63 | stored |= undither6;
  lqv $v13, 0, 272, $zero                            ## L:1829 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1832 |     64 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1833 |  ***68 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1834 |     69 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1835 |     70 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v02, $v13.e6                          ## L:1836 |     71 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v02, $v14.v                           ## L:1838 |    *73 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1839 |    *75 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1840 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1842 |  ***79 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v02, $v15, $v16.e1                          ## L:1843 |     80 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v02, $v02, $v16.e3                            ## L:1844 |  ***84 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1885 |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v10, $v08, $v13.e5                          ## L:1886 |  ***88 | stored = oldColor * more.Y;
  vand $v10, $v10, $v13.e6                           ## L:1887 |  ***92 | stored &= more.Z;
  vor $v10, $v10, $v11.v                             ## L:1888 |  ***96 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1829 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1832 |     97 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1833 | ***101 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1834 |    102 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1835 |    103 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v03, $v13.e6                          ## L:1836 |    104 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v03, $v14.v                           ## L:1838 |   *106 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1839 |   *108 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1840 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1842 | ***112 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v03, $v15, $v16.e1                          ## L:1843 |    113 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v03, $v03, $v16.e3                            ## L:1844 | ***117 | channel = min(channel, numbers.w);
WritePixels:
  lqv $v09, 0, 240, $zero                            ## L:1919 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v10, 0, 0, $zero                              ## L:1920 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v11, $v01, $v09.e5                          ## L:1899 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1900 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v09.e2                          ## L:1901 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v11, $v09.e4                          ## L:1902 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v11, $v02, $v09.e6                          ## L:1904 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v10.e1                          ## L:1905 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v09.e3                          ## L:1906 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v11, $v09.e4                          ## L:1907 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v11, $v03, $v09.e5                          ## L:1909 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1910 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v09.e2                          ## L:1911 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v11, $v09.e4                          ## L:1912 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v13, 0, 32, $zero                             ## L:1923 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v10.e5                          ## L:1924 |     22 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v10.e6                          ## L:1925 |     23 | VTEMP = green +* numbers.Z;
  vmadn $v12, $v03, $v13.v                           ## L:1926 |    *25 | color = blue +* ones;
  vlt $v29, $v19, $v06                               ## L:1929 |     26 | depth = column < limit ? depth : oldDepth;
  vmrg $v05, $v05, $v07                              ## L:1929 |     27 | depth = column < limit ? depth : oldDepth;
  vmrg $v14, $v13, $v00                              ## L:1930 |     28 | passed = select(ones, VZERO);
  vmrg $v12, $v12, $v08                              ## L:1931 |     29 | color = select(color, oldColor);
  vadd $v21, $v21, $v14.v                            ## L:1932 |   **32 | written:sint += passed;
  sdv $v05, 0, 248, $s2                              ## L:1933 |      ^ | store(depth.xyzw, upperRow, 248);
  sdv $v05, 8, 248, $s3                              ## L:1934 |     33 | store(depth.XYZW, lowerRow, 248);
  sdv $v12, 0, -8, $s2                               ## L:1935 |     34 | store(color.xyzw, upperRow, -8);
  sdv $v12, 8, -8, $s3                               ## L:1936 |     35 | store(color.XYZW, lowerRow, -8);
PrepareStream:
  addiu $s0, $zero, 576                              ## L:2022 |      ^ | leaving = 0x240;
  lw $s1, 316($zero)                                 ## L:2023 |      2 | stream = load(ZERO, 0x13C);
  lhu $s2, 158($zero)                                ## L:2025 |      3 | aheadEnd:u16 = load(ZERO, 0x09E);
  addiu $s2, $s2, 28                                 ## L:2026 |    **6 | aheadEnd += 28;
SendTexels:
  addiu $t0, $zero, 31                               ## L:2033 |      ^ | u32 length = 31;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:373  |      2 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *4 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s0, COP0_DMA_SPADDR                          ## L:229  |      5 | set_dma_addr_rsp(near);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:230  |      6 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |    **9 | set_dma_write(length);
  addiu $s1, $s1, 32                                 ## L:2036 |     10 | stream += 32;
  xori $s0, $s0, 32                                  ## L:2037 |     11 | leaving ^= 32;
StoreTexels:
  spv $v01, 0, 0, $s0                                ## L:2043 |      ^ | store_vec_s8(red, leaving, 0);
  spv $v02, 0, 8, $s0                                ## L:2044 |      2 | store_vec_s8(green, leaving, 8);
  spv $v03, 0, 16, $s0                               ## L:2045 |      3 | store_vec_s8(blue, leaving, 16);
  spv $v04, 0, 24, $s0                               ## L:2046 |      4 | store_vec_s8(alpha, leaving, 24);
IfStripAheadGoesOn:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $a1, $zero, Linked                             ## L:2053 |      1 | if(aheadLeft != 0) goto Linked;
  nop                                                ## L:2053 |     *3 | if(aheadLeft != 0) goto Linked;
IfMoreStripsAhead:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $a0, $s2, Linked                               ## L:2060 |      1 | if(aheadStrip != aheadEnd) goto Linked;
  nop                                                ## L:2060 |     *3 | if(aheadStrip != aheadEnd) goto Linked;
EndPass:
  j NextPacket                                       ## L:2066 |      ^ | goto NextPacket;
  nop                                                ## L:2066 |     *3 | goto NextPacket;
DitherLod:
  lbu $t0, 3($a0)                                    ## L:2073 |      ^ | u8 place = load(aheadStrip, 3);
  lbu $t1, 7($a0)                                    ## L:2074 |      2 | u8 pair = load(aheadStrip, 7);
  andi $t0, $t0, 3                                   ## L:2075 |     *4 | place &= 3;
  andi $t1, $t1, 1                                   ## L:2076 |      5 | pair &= 1;
  sll $t1, $t1, 4                                    ## L:2077 |      6 | pair <<= 4;
  addu $t0, $t0, $t1                                 ## L:2078 |      7 | place += pair;
  luv $v01, 0, 448, $t0                              ## L:2079 |      8 | vec16 upper = load_vec_u8(place, 0x1C0);
  addiu $t0, $t0, 4                                  ## L:2080 |      9 | place += 4;
  luv $v02, 0, 448, $t0                              ## L:2081 |     10 | vec16 lower = load_vec_u8(place, 0x1C0);
  lqv $v03, 0, 112, $zero                            ## L:2082 |     11 | vec16 laneY = load(ZERO, 0x070);
  veq $v29, $v03, $v00                               ## L:2083 |  ***15 | upper = laneY == VZERO ? upper : lower;
  vmrg $v01, $v01, $v02                              ## L:2083 |     16 | upper = laneY == VZERO ? upper : lower;
  lqv $v04, 0, 240, $zero                            ## L:2084 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v05, 0, 32, $zero                             ## L:2085 |     17 | vec16 ones = load(ZERO, 0x020);
  lqv $v06, 0, 416, $zero                            ## L:2086 |   **20 | vec16 lodMode = load(ZERO, 0x1A0);
  vmudl $v29, $v01, $v04.e5                          ## L:2088 |      ^ | asm_op("vmudl", VTEMP, upper, mode.Y);
  vmadn $v20, $v05, $v06.e0                          ## L:2089 |  ***24 | asm_op("vmadn", stripLod, ones, lodMode.x);
FindLod:
  addiu $t0, $zero, 528                              ## L:2097 |      ^ | u32 entries = 0x210;
  lqv $v04, 0, -656, $zero                           ## L:2100 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v05, 0, 752, $zero                            ## L:2101 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v02, 0, 736, $zero                            ## L:1252 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v01, 0, 768, $zero                            ## L:1253 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v02, $v23.e2                          ## L:1254 |      ^ | VTEMP = fraction + aheadLow.z;
  vadd $v05, $v05, $v24.e2                           ## L:1255 |      9 | middle:sint += aheadMiddle.z;
  vadd $v01, $v01, $v25.e2                           ## L:1256 |   **12 | index:sint += aheadHigh.z;
  vaddc $v02, $v05, $v05.v                           ## L:1258 |     13 | fraction = middle + middle;
  vsub $v01, $v01, $v00.v                            ## L:1259 |   **16 | index:sint -= VZERO;
  vand $v02, $v02, $v04.e0                           ## L:1260 |     17 | fraction &= projection.x;
  vadd $v05, $v01, $v01.v                            ## L:1261 |   **20 | middle:sint = index + index;
  lqv $v06, 0, 240, $zero                            ## L:2103 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vadd $v05, $v05, $v06.e6                           ## L:2104 |  ***24 | middle:sint += mode.Z;
  sqv $v05, 0, 0, $t0                                ## L:2105 |  ***28 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:2107 |     29 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lsv $v03, 0, -36, $t1                              ## L:2107 |   **32 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lhu $t1, 2($t0)                                    ## L:2108 |     33 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lsv $v03, 2, -36, $t1                              ## L:2108 |   **36 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lhu $t1, 4($t0)                                    ## L:2109 |     37 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lsv $v03, 4, -36, $t1                              ## L:2109 |   **40 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lhu $t1, 6($t0)                                    ## L:2110 |     41 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lsv $v03, 6, -36, $t1                              ## L:2110 |   **44 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lhu $t1, 8($t0)                                    ## L:2111 |     45 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lsv $v03, 8, -36, $t1                              ## L:2111 |   **48 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lhu $t1, 10($t0)                                   ## L:2112 |     49 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lsv $v03, 10, -36, $t1                             ## L:2112 |   **52 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lhu $t1, 12($t0)                                   ## L:2113 |     53 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lsv $v03, 12, -36, $t1                             ## L:2113 |   **56 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lhu $t1, 14($t0)                                   ## L:2114 |     57 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lsv $v03, 14, -36, $t1                             ## L:2114 |   **60 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lqv $v04, 0, 32, $zero                             ## L:2116 |     61 | vec16 ones = load(ZERO, 0x020);
  lqv $v05, 0, 0, $zero                              ## L:2117 |     62 | vec16 numbers = load(ZERO, 0x000);
  lqv $v06, 0, 16, $zero                             ## L:2118 |   **65 | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v02, $v04                             ## L:2120 |      ^ | asm_op("vmudn", VTEMP, fraction, ones);
  vmadm $v29, $v01, $v06.e1                          ## L:2121 |  ***69 | asm_op("vmadm", VTEMP, index, more.y);
  vmadm $v03, $v03, $v05.e1                          ## L:2122 |     70 | asm_op("vmadm", logarithm, logarithm, numbers.y);
  lqv $v07, 0, 416, $zero                            ## L:2123 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  vmudh $v29, $v20, $v04.v                           ## L:2124 |     71 | VTEMP = stripLod:sint * ones;
  vmadh $v03, $v03, $v07.e1                          ## L:2125 |   **74 | logarithm = logarithm:sint +* lodMode.y;
  vge $v03, $v03, $v07.e2                            ## L:2126 |  ***78 | logarithm = max(logarithm, lodMode.z);
  vlt $v17, $v03, $v07.e3                            ## L:2127 |  ***82 | lod = min(logarithm, lodMode.w);
ConfineByLod:
  lqv $v07, 0, 416, $zero                            ## L:2138 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  lqv $v08, 0, 432, $zero                            ## L:2139 |      2 | vec16 coarser = load(ZERO, 0x1B0);
  lqv $v09, 0, -640, $zero                           ## L:2140 |      3 | vec16 bounds = load(ZERO, -640);
  lqv $v13, 0, -656, $zero                           ## L:2143 |      4 | vec16 projection = load(ZERO, -656);
  lqv $v14, 0, 32, $zero                             ## L:2144 |    **7 | vec16 ones = load(ZERO, 0x020);
  vor $v10, $v00, $v09.e2                            ## L:2145 |      ^ | sMost = VZERO | bounds.z;
  vor $v11, $v00, $v09.e3                            ## L:2146 |      8 | tMost = VZERO | bounds.w;
  vor $v04, $v00, $v09.e4                            ## L:2147 |      9 | sMask = VZERO | bounds.X;
  vor $v05, $v00, $v09.e5                            ## L:2148 |     10 | tMask = VZERO | bounds.Y;
  vor $v06, $v00, $v13.e5                            ## L:2149 |     11 | rowBytes = VZERO | projection.Y;
  vmudm $v01, $v26, $v07.e5                          ## L:2151 |     12 | asm_op("vmudm", s, sCoordinate, lodMode.Y);
  vmudm $v02, $v27, $v07.e5                          ## L:2152 |     13 | asm_op("vmudm", t, tCoordinate, lodMode.Y);
  vlt $v29, $v17, $v07.e4                            ## L:2153 |     14 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v01, $v26, $v01                              ## L:2153 |    *16 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v02, $v27, $v02                              ## L:2154 |     17 | t = select(tCoordinate, t);
  vmrg $v10, $v10, $v08.e0                           ## L:2155 |     18 | sMost = select(sMost, coarser.x);
  vmrg $v11, $v11, $v08.e1                           ## L:2156 |     19 | tMost = select(tMost, coarser.y);
  vmrg $v04, $v04, $v08.e2                           ## L:2157 |     20 | sMask = select(sMask, coarser.z);
  vmrg $v05, $v05, $v08.e3                           ## L:2158 |     21 | tMask = select(tMask, coarser.w);
  vmrg $v06, $v06, $v08.e4                           ## L:2159 |     22 | rowBytes = select(rowBytes, coarser.X);
  vmrg $v03, $v00, $v14                              ## L:2160 |     23 | isCoarser = select(VZERO, ones);
  vor $v12, $v00, $v07.e7                            ## L:2162 |     24 | bias = VZERO | lodMode.W;
  vne $v29, $v17, $v07.e2                            ## L:2163 |     25 | bias = lod != lodMode.z ? bias : lodMode.Z;
  vmrg $v12, $v12, $v07.e6                           ## L:2163 |   **28 | bias = lod != lodMode.z ? bias : lodMode.Z;
  lqv $v13, 0, 48, $zero                             ## L:2164 |      ^ | vec16 kept = load(ZERO, 0x030);
  vaddc $v01, $v01, $v12.v                           ## L:2165 |  ***32 | s += bias;
  vaddc $v02, $v02, $v12.v                           ## L:2166 |     33 | t += bias;
  vne $v29, $v12, $v00                               ## L:2167 |     34 | bias = bias != VZERO ? kept : coarser.W;
  vmrg $v12, $v13, $v08.e7                           ## L:2167 |     35 | bias = bias != VZERO ? kept : coarser.W;
  vand $v01, $v01, $v12.v                            ## L:2168 |  ***39 | s &= bias;
  vand $v02, $v02, $v12.v                            ## L:2169 |     40 | t &= bias;
  vge $v01, $v01, $v09.e0                            ## L:2170 |   **43 | s = max(s, bounds.x);
  vge $v02, $v02, $v09.e1                            ## L:2171 |     44 | t = max(t, bounds.y);
  vlt $v01, $v01, $v10                               ## L:2172 |   **47 | s = min(s, sMost);
  vlt $v02, $v02, $v11                               ## L:2173 |     48 | t = min(t, tMost);
AddressByLod:
  vand $v01, $v01, $v04.v                            ## L:2181 |      ^ | s &= sMask;
  vand $v02, $v02, $v05.v                            ## L:2182 |      2 | t &= tMask;
  lqv $v09, 0, -656, $zero                           ## L:2183 |      ^ | vec16 projection = load(ZERO, -656);
  lqv $v10, 0, 432, $zero                            ## L:2184 |   ***6 | vec16 coarser = load(ZERO, 0x1B0);
  vmudl $v02, $v02, $v09.e3                          ## L:2186 |      ^ | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v09.e4                          ## L:2187 |      7 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadm $v29, $v03, $v10.e5                          ## L:2188 |   **10 | asm_op("vmadm", VTEMP, isCoarser, coarser.Y);
  vmadh $v29, $v03, $v10.e6                          ## L:2189 |     11 | asm_op("vmadh", VTEMP, isCoarser, coarser.Z);
  vmadn $v07, $v02, $v06                             ## L:2190 |     12 | asm_op("vmadn", low, t, rowBytes);
  vsar $v08, COP2_ACC_MD                             ## L:2191 |     13 | high = get_acc_mid();
  lqv $v11, 0, 64, $zero                             ## L:1244 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1245 |  ***17 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v08, $v07.q0                           ## L:1245 |     18 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1246 |     19 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v07, $v08.q1                           ## L:1246 |     20 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1411 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1412 |    *22 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1413 |    *24 | store(oddWords, next, 144);
CombineTexel:
  lqv $v07, 0, 512, $zero                            ## L:2233 |      ^ | vec16 factors = load(ZERO, 0x200);
  lqv $v08, 0, 0, $zero                              ## L:2235 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vor $v09, $v00, $v07.e2                            ## L:2237 |      ^ | detail = VZERO | factors.z;
  vsub $v09, $v09, $v19.v                            ## L:2238 |   ***9 | detail:sint -= filteredLod;
  vmudm $v09, $v09, $v07.e3                          ## L:2240 |  ***13 | asm_op("vmudm", detail, detail, factors.w);
  vge $v09, $v09, $v00                               ## L:2241 |  ***17 | detail = max(detail, VZERO);
  vlt $v09, $v09, $v07.e4                            ## L:2242 |  ***21 | detail = min(detail, factors.X);
  vmudn $v09, $v09, $v08.e1                          ## L:2243 |  ***25 | detail *= numbers.y;
  vmudn $v10, $v19, $v08.e1                          ## L:2244 |     26 | fraction = filteredLod * numbers.y;
  vand $v11, $v19, $v07.e1                           ## L:2245 |     27 | flip = filteredLod & factors.y;
  vmudn $v11, $v11, $v08.e3                          ## L:2246 |  ***31 | flip *= numbers.w;
  lqv $v12, 0, 480, $zero                            ## L:2247 |      ^ | vec16 word = load(ZERO, 0x1E0);
  vxor $v05, $v11, $v12.e4                           ## L:2200 |  ***35 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2201 |     36 | part = alpha & word.y;
  vxor $v05, $v05, $v13.v                            ## L:2202 |  ***40 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2203 |     41 | part = detail & word.z;
  vxor $v05, $v05, $v13.v                            ## L:2204 |  ***45 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2205 |     46 | part = fraction & word.w;
  vxor $v05, $v05, $v13.v                            ## L:2206 |  ***50 | out ^= part;
  lqv $v12, 0, 496, $zero                            ## L:2249 |      ^ | word = load(ZERO, 0x1F0);
  vxor $v06, $v11, $v12.e4                           ## L:2200 |  ***54 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2201 |     55 | part = alpha & word.y;
  vxor $v06, $v06, $v13.v                            ## L:2202 |  ***59 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2203 |     60 | part = detail & word.z;
  vxor $v06, $v06, $v13.v                            ## L:2204 |  ***64 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2205 |     65 | part = fraction & word.w;
  vxor $v06, $v06, $v13.v                            ## L:2206 |  ***69 | out ^= part;
  vor $v19, $v18, $v00.v                             ## L:2252 |     70 | filteredLod = gatheredLod | VZERO;
  vor $v18, $v17, $v00.v                             ## L:2253 |     71 | gatheredLod = lod | VZERO;
  vand $v08, $v04, $v07.e0                           ## L:2255 |     72 | addend = alpha & factors.x;
  lqv $v09, 0, 480, $zero                            ## L:2256 |      ^ | vec16 word = load(ZERO, 0x1E0);
  lqv $v10, 0, 0, $zero                              ## L:2212 |  ***76 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v01, $v09.e0                           ## L:2214 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2215 |  ***80 | factor ^= shared;
  vmudl $v01, $v01, $v10.e1                          ## L:2217 |     81 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v01, $v09.e5                          ## L:2218 |  ***85 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2220 |     86 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v01, $v09.e6                          ## L:2221 |     87 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2222 |    *89 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v01, $v12, $v10.e1                          ## L:2223 |     90 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v01, $v01, $v00                               ## L:2224 |  ***94 | channel = max(channel, VZERO);
  vxor $v01, $v01, $v09.e7                           ## L:2225 |  ***98 | channel ^= word.W;
  vmudn $v01, $v01, $v10.e1                          ## L:2226 | ***102 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2212 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v02, $v09.e0                           ## L:2214 |    103 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2215 | ***107 | factor ^= shared;
  vmudl $v02, $v02, $v10.e1                          ## L:2217 |    108 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v02, $v09.e5                          ## L:2218 | ***112 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2220 |    113 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v02, $v09.e6                          ## L:2221 |    114 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2222 |   *116 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v02, $v12, $v10.e1                          ## L:2223 |    117 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v02, $v02, $v00                               ## L:2224 | ***121 | channel = max(channel, VZERO);
  vxor $v02, $v02, $v09.e7                           ## L:2225 | ***125 | channel ^= word.W;
  vmudn $v02, $v02, $v10.e1                          ## L:2226 | ***129 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2212 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v09.e0                           ## L:2214 |    130 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2215 | ***134 | factor ^= shared;
  vmudl $v03, $v03, $v10.e1                          ## L:2217 |    135 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v03, $v09.e5                          ## L:2218 | ***139 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2220 |    140 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v03, $v09.e6                          ## L:2221 |    141 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2222 |   *143 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v03, $v12, $v10.e1                          ## L:2223 |    144 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v03, $v03, $v00                               ## L:2224 | ***148 | channel = max(channel, VZERO);
  vxor $v03, $v03, $v09.e7                           ## L:2225 | ***152 | channel ^= word.W;
  vmudn $v03, $v03, $v10.e1                          ## L:2226 | ***156 | channel *= numbers.y;
  lqv $v09, 0, 496, $zero                            ## L:2260 |      ^ | word = load(ZERO, 0x1F0);
  lqv $v10, 0, 0, $zero                              ## L:2212 | ***160 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v04, $v09.e0                           ## L:2214 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v06.v                            ## L:2215 | ***164 | factor ^= shared;
  vmudl $v04, $v04, $v10.e1                          ## L:2217 |    165 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v04, $v09.e5                          ## L:2218 | ***169 | difference = channel:sint * word.Y;
  vmudn $v29, $v00, $v10.e1                          ## L:2220 |    170 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v04, $v09.e6                          ## L:2221 |    171 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2222 |   *173 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v04, $v12, $v10.e1                          ## L:2223 |    174 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v04, $v04, $v00                               ## L:2224 | ***178 | channel = max(channel, VZERO);
  vxor $v04, $v04, $v09.e7                           ## L:2225 | ***182 | channel ^= word.W;
  vmudn $v04, $v04, $v10.e1                          ## L:2226 | ***186 | channel *= numbers.y;
PrepareStages:
  lw $a1, 316($zero)                                 ## L:2286 |      ^ | stream = load(ZERO, 0x13C);
  addiu $a1, $a1, 128                                ## L:2287 |    **4 | stream += 128;
  addiu $t0, $zero, 3072                             ## L:2288 |      5 | u32 near = -1024 + 0x1000;
  addiu $t1, $zero, 95                               ## L:2289 |      6 | u32 length = 95;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     10 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:223  |     11 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:224  |   **14 | set_dma_read(length);
  addiu $a1, $a1, 96                                 ## L:2292 |     15 | stream += 96;
  or $a2, $zero, $zero                               ## L:2293 |     16 | arriving = 0;
  addiu $a3, $zero, 670                              ## L:2294 |     17 | stipplePhases = 0x2A0 - 2;
  vxor $v24, $v00, $v00.v                            ## L:2295 |      ^ | chromaFailed = VZERO ^ VZERO;
  vxor $v25, $v00, $v00.v                            ## L:2296 |     18 | stippled = VZERO ^ VZERO;
  addiu $t0, $zero, 944                              ## L:2297 |      ^ | near = 0x3B0;
  sqv $v00, 0, 0, $t0                                ## L:2298 |     19 | store(VZERO, near, 0);
  sqv $v00, 0, 16, $t0                               ## L:2299 |     20 | store(VZERO, near, 16);
NextStipplePhases:
  addiu $a3, $a3, 2                                  ## L:2305 |      ^ | stipplePhases += 2;
NextStage:
  lhu $t0, 0($a0)                                    ## L:2311 |      ^ | u16 entry = load(stage, 0);
  addiu $a0, $a0, 2                                  ## L:2312 |      2 | stage += 2;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j $t0                                              ## L:2314 |     *4 | goto entry;
  nop                                                ## L:2314 |     *6 | goto entry;
BeginStages:
  addiu $a0, $zero, 3440                             ## L:2333 |      ^ | stage = 0xD70;
  addiu $t0, $zero, 832                              ## L:2334 |      2 | u32 slot = 0x340;
  lqv $v07, 0, -1024, $a2                            ## L:2336 |      3 | vec16 half = load(arriving, -1024);
  sqv $v07, 0, 0, $t0                                ## L:2337 |   ***7 | store(half, slot, 0);
  lqv $v07, 0, -1008, $a2                            ## L:2338 |      8 | half = load(arriving, -1008);
  sqv $v07, 0, 16, $t0                               ## L:2339 |  ***12 | store(half, slot, 16);
  lqv $v07, 0, 240, $zero                            ## L:2342 |     13 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v08, 0, 32, $zero                             ## L:2343 |  ***17 | vec16 ones = load(ZERO, 0x020);
  vaddc $v19, $v19, $v07.e6                          ## L:2344 |      ^ | column += mode.Z;
  vlt $v29, $v19, $v20                               ## L:2345 |  ***21 | alive = column < width ? ones : VZERO;
  vmrg $v06, $v08, $v00                              ## L:2345 |     22 | alive = column < width ? ones : VZERO;
  lqv $v07, 0, 512, $zero                            ## L:2348 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v08, 0, 528, $zero                            ## L:2349 |  ***26 | vec16 level = load(ZERO, 0x210);
  vaddc $v29, $v07, $v17.e3                          ## L:2350 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v08, $v18.e3                           ## L:2351 |  ***30 | VTEMP:sint = level + shadeHigh.w;
  vsar $v07, COP2_ACC_LO                             ## L:2352 |     31 | low = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1701 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1702 |     32 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, -576, $zero                           ## L:1703 |   **35 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v07, $v09.e7                          ## L:1705 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v08, $v10, $v10                             ## L:1706 |     36 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v10, $v11.e5                          ## L:1707 |   **39 | asm_op("vmadn", depth, ones, zone.Y);
  lqv $v09, 0, 0, $zero                              ## L:2354 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 256, $zero                            ## L:2355 |     40 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v12, 0, 240, $zero                            ## L:1738 |     41 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v13, 0, -576, $zero                           ## L:1739 |     42 | vec16 zone = load(ZERO, -576);
  vor $v11, $v00, $v13.e0                            ## L:1740 |  ***46 | entry = zone.x;
  vlt $v29, $v08, $v12.e6                            ## L:1741 |     47 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v11, $v11, $v13.e1                           ## L:1741 |   **50 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v08, $v09.e5                            ## L:1742 |     51 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v11, $v11, $v13.e2                           ## L:1742 |   **54 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v08, $v10.e6                            ## L:1743 |     55 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v11, $v11, $v13.e3                           ## L:1743 |   **58 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v08, $v09.e7                            ## L:1744 |     59 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v11, $v11, $v13.e4                           ## L:1744 |   **62 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v08, $v08, $v10.e4                          ## L:1746 |     63 | level *= fogMode.X;
  vand $v08, $v08, $v10.e5                           ## L:1747 |  ***67 | level &= fogMode.Y;
  vand $v07, $v11, $v09.e3                           ## L:1748 |     68 | delta = entry & numbers.w;
  lqv $v12, 0, 32, $zero                             ## L:1749 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v12, $v12                             ## L:1751 |  ***72 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v11, $v09.e1                          ## L:1752 |     73 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v23, $v07, $v08                             ## L:1753 |     74 | asm_op("vmadl", amount, delta, level);
  lqv $v10, 0, -768, $zero                           ## L:2362 |      ^ | vec16 still = load(ZERO, -768);
  vand $v07, $v18, $v10.e2                           ## L:2363 |  ***78 | wholes = shadeHigh & still.z;
  lqv $v08, 0, 416, $zero                            ## L:2365 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v09, 0, 432, $zero                            ## L:2366 |  ***82 | channel = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:2367 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v09, $v09, $v07.e0                           ## L:2368 |  ***86 | channel:sint += wholes.x;
  lqv $v10, 0, 0, $zero                              ## L:2320 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v11, 0, -768, $zero                           ## L:2321 |     87 | vec16 still = load(ZERO, -768);
  vand $v12, $v09, $v11.e2                           ## L:2323 |  ***91 | whole = channel & still.z;
  vmudn $v09, $v09, $v10.e1                          ## L:2324 |     92 | channel *= numbers.y;
  vne $v29, $v12, $v11.e2                            ## L:2325 |   **95 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2325 |     96 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v12, $v10.e1                            ## L:2326 |     97 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v10.e2                           ## L:2326 |  **100 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 32, $t0                               ## L:2370 | ***104 | store_vec_s8(channel, slot, 32);
  lqv $v08, 0, 448, $zero                            ## L:2371 |    105 | low = load(ZERO, 0x1C0);
  lqv $v09, 0, 464, $zero                            ## L:2372 | ***109 | channel = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:2373 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v09, $v09, $v07.e1                           ## L:2374 | ***113 | channel:sint += wholes.y;
  lqv $v10, 0, 0, $zero                              ## L:2320 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v11, 0, -768, $zero                           ## L:2321 |    114 | vec16 still = load(ZERO, -768);
  vand $v12, $v09, $v11.e2                           ## L:2323 | ***118 | whole = channel & still.z;
  vmudn $v09, $v09, $v10.e1                          ## L:2324 |    119 | channel *= numbers.y;
  vne $v29, $v12, $v11.e2                            ## L:2325 |  **122 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2325 |    123 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v12, $v10.e1                            ## L:2326 |    124 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v10.e2                           ## L:2326 |  **127 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 40, $t0                               ## L:2376 | ***131 | store_vec_s8(channel, slot, 40);
  lqv $v08, 0, 480, $zero                            ## L:2377 |    132 | low = load(ZERO, 0x1E0);
  lqv $v09, 0, 496, $zero                            ## L:2378 | ***136 | channel = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:2379 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v09, $v09, $v07.e2                           ## L:2380 | ***140 | channel:sint += wholes.z;
  lqv $v10, 0, 0, $zero                              ## L:2320 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v11, 0, -768, $zero                           ## L:2321 |    141 | vec16 still = load(ZERO, -768);
  vand $v12, $v09, $v11.e2                           ## L:2323 | ***145 | whole = channel & still.z;
  vmudn $v09, $v09, $v10.e1                          ## L:2324 |    146 | channel *= numbers.y;
  vne $v29, $v12, $v11.e2                            ## L:2325 |  **149 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2325 |    150 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v12, $v10.e1                            ## L:2326 |    151 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v10.e2                           ## L:2326 |  **154 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 48, $t0                               ## L:2382 | ***158 | store_vec_s8(channel, slot, 48);
TestStipple:
  subu $t0, $s2, $s1                                 ## L:2411 |      ^ | u32 columns = upperRow - pixels;
  srl $t0, $t0, 1                                    ## L:2412 |      2 | columns >>= 1;
  lbu $t1, 0($a3)                                    ## L:2414 |      3 | upper:u8 = load(stipplePhases, 0);
  lbu $t2, 1($a3)                                    ## L:2415 |      4 | lower:u8 = load(stipplePhases, 1);
  srl $t3, $t1, 3                                    ## L:2397 |     *6 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2398 |      7 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2399 |      8 | word = load(word, 0x290);
  addu $t1, $t1, $t0                                 ## L:2400 |      9 | bits += columns;
  subu $t4, $zero, $t1                               ## L:2401 |     10 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2402 |     11 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t1, $t3, $t1                                 ## L:2403 |     12 | asm_op("sllv", bits, word, bits);
  or $t1, $t1, $t4                                   ## L:2404 |     13 | bits |= wrapped;
  srl $t1, $t1, 28                                   ## L:2405 |     14 | bits >>= 28;
  srl $t3, $t2, 3                                    ## L:2397 |     15 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2398 |     16 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2399 |     17 | word = load(word, 0x290);
  addu $t2, $t2, $t0                                 ## L:2400 |     18 | bits += columns;
  subu $t4, $zero, $t2                               ## L:2401 |     19 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2402 |     20 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t2, $t3, $t2                                 ## L:2403 |     21 | asm_op("sllv", bits, word, bits);
  or $t2, $t2, $t4                                   ## L:2404 |     22 | bits |= wrapped;
  srl $t2, $t2, 28                                   ## L:2405 |     23 | bits >>= 28;
  sll $t1, $t1, 4                                    ## L:2418 |     24 | upper <<= 4;
  or $t1, $t1, $t2                                   ## L:2419 |     25 | upper |= lower;
  addiu $t3, $zero, 816                              ## L:2420 |     26 | u32 place = 0x330;
  sw $t1, 0($t3)                                     ## L:2421 |     27 | store(upper, place, 0);
  llv $v07, 0, 0, $t3                                ## L:2423 |     28 | bits.xy = load(place, 0).xy;
  lqv $v08, 0, 640, $zero                            ## L:2424 |     29 | vec16 passing = load(ZERO, 0x280);
  vand $v08, $v08, $v07.e1                           ## L:2425 |  ***33 | passing &= bits.y;
  vne $v29, $v08, $v00                               ## L:2426 |  ***37 | passing = passing != VZERO ? alive : VZERO;
  vmrg $v08, $v06, $v00                              ## L:2426 |     38 | passing = passing != VZERO ? alive : VZERO;
  vadd $v25, $v25, $v06.v                            ## L:2388 |     39 | count:sint += alive;
  vand $v06, $v06, $v08.v                            ## L:2389 |   **42 | alive &= passing;
  vsub $v25, $v25, $v06.v                            ## L:2390 |  ***46 | count:sint -= alive;
WrapAlpha:
  lqv $v07, 0, 544, $zero                            ## L:2433 |      ^ | vec16 low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:2434 |   ***5 | vec16 channel = load(ZERO, 0x230);
  vaddc $v29, $v07, $v17.e4                          ## L:2435 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v29, $v08, $v18.e4                           ## L:2436 |   ***9 | VTEMP:sint = channel + shadeHigh.X;
  vsar $v08, COP2_ACC_LO                             ## L:2437 |     10 | channel = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:2320 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, -768, $zero                           ## L:2321 |     11 | vec16 still = load(ZERO, -768);
  vand $v11, $v08, $v10.e2                           ## L:2323 |  ***15 | whole = channel & still.z;
  vmudn $v08, $v08, $v09.e1                          ## L:2324 |     16 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2325 |   **19 | channel = whole != still.z ? channel : VZERO;
  vmrg $v08, $v08, $v00                              ## L:2325 |     20 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v09.e1                            ## L:2326 |     21 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v08, $v08, $v09.e2                           ## L:2326 |   **24 | channel = whole != numbers.y ? channel : numbers.z;
  addiu $t0, $zero, 864                              ## L:2439 |      ^ | u32 slot = 0x360;
  spv $v08, 0, 24, $t0                               ## L:2440 |  ***28 | store_vec_s8(channel, slot, 24);
WrapZ:
  lqv $v07, 0, 576, $zero                            ## L:2447 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:2448 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v07, $v07, $v17.e5                          ## L:2449 |      ^ | low += shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:2450 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v08, COP2_ACC_LO                             ## L:2451 |     10 | high = get_acc_low();
  lqv $v09, 0, -768, $zero                           ## L:2452 |      ^ | vec16 still = load(ZERO, -768);
  vmudl $v29, $v07, $v09.e0                          ## L:2455 |  ***14 | asm_op("vmudl", VTEMP, low, still.x);
  vmadn $v10, $v08, $v09.e0                          ## L:2456 |     15 | asm_op("vmadn", z, high, still.x);
  vsar $v08, COP2_ACC_MD                             ## L:2457 |     16 | high = get_acc_mid();
  lqv $v11, 0, 32, $zero                             ## L:2458 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:2459 |  ***20 | vec16 numbers = load(ZERO, 0x000);
  vne $v29, $v08, $v09.e1                            ## L:2460 |      ^ | low = high != still.y ? z : VZERO;
  vmrg $v07, $v10, $v00                              ## L:2460 |     21 | low = high != still.y ? z : VZERO;
  vne $v29, $v08, $v11                               ## L:2461 |     22 | high = high != ones ? z : numbers.x;
  vmrg $v08, $v10, $v12.e0                           ## L:2461 |    *24 | high = high != ones ? z : numbers.x;
  vne $v29, $v10, $v12.e0                            ## L:2462 |     25 | low = z != numbers.x ? z : low;
  vmrg $v07, $v10, $v07                              ## L:2462 |     26 | low = z != numbers.x ? z : low;
  vne $v29, $v10, $v00                               ## L:2463 |     27 | z = z != VZERO ? low : high;
  vmrg $v10, $v07, $v08                              ## L:2463 |   **30 | z = z != VZERO ? low : high;
  addiu $t0, $zero, 968                              ## L:2464 |      ^ | u32 slot = 0x3C8;
  spv $v10, 0, 0, $t0                                ## L:2465 |  ***34 | store_vec_s8(z, slot, 0);
  lqv $v13, 0, 240, $zero                            ## L:2466 |     35 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -752, $zero                           ## L:2467 |  ***39 | vec16 depthMode = load(ZERO, -752);
  vxor $v10, $v10, $v13.e7                           ## L:2468 |      ^ | z ^= mode.W;
  vlt $v29, $v00, $v14.e6                            ## L:2469 |  ***43 | depth = VZERO < depthMode.Z ? z : depth;
  vmrg $v05, $v10, $v05                              ## L:2469 |     44 | depth = VZERO < depthMode.Z ? z : depth;
ChooseLocal:
  addiu $t0, $zero, 832                              ## L:2476 |      ^ | u32 slot = 0x340;
  addiu $t1, $zero, 3264                             ## L:2477 |      2 | u32 color0 = 0xCC0;
  lpv $v07, 0, 24, $t0                               ## L:2478 |      3 | vec16 chooser = load_vec_s8(slot, 24);
  lpv $v08, 0, 32, $t0                               ## L:2479 |      4 | vec16 litRed = load_vec_s8(slot, 32);
  lpv $v09, 0, 40, $t0                               ## L:2480 |      5 | vec16 litGreen = load_vec_s8(slot, 40);
  lpv $v10, 0, 48, $t0                               ## L:2481 |      6 | vec16 litBlue = load_vec_s8(slot, 48);
  lpv $v01, 0, 0, $t1                                ## L:2482 |      7 | red = load_vec_s8(color0, 0);
  lpv $v02, 0, 8, $t1                                ## L:2483 |      8 | green = load_vec_s8(color0, 8);
  lpv $v03, 0, 16, $t1                               ## L:2484 |      9 | blue = load_vec_s8(color0, 16);
  vlt $v29, $v07, $v00                               ## L:2485 |      ^ | litRed = chooser < VZERO ? red : litRed;
  vmrg $v08, $v01, $v08                              ## L:2485 |    *11 | litRed = chooser < VZERO ? red : litRed;
  vmrg $v09, $v02, $v09                              ## L:2486 |     12 | litGreen = select(green, litGreen);
  vmrg $v10, $v03, $v10                              ## L:2487 |   **15 | litBlue = select(blue, litBlue);
  spv $v08, 0, 64, $t0                               ## L:2488 |      ^ | store_vec_s8(litRed, slot, 64);
  spv $v09, 0, 72, $t0                               ## L:2489 |     16 | store_vec_s8(litGreen, slot, 72);
  spv $v10, 0, 80, $t0                               ## L:2490 |   **19 | store_vec_s8(litBlue, slot, 80);
FogBySlot:
  lhu $t0, 3436($zero)                               ## L:2497 |      ^ | u16 slot = load(ZERO, 0xD6C);
  luv $v07, 0, 0, $t0                                ## L:2498 |    **4 | vec16 factor = load_vec_u8(slot, 0);
  lqv $v08, 0, 240, $zero                            ## L:2499 |      5 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v09, 0, 32, $zero                             ## L:2500 |   ***9 | vec16 ones = load(ZERO, 0x020);
  vmudl $v29, $v07, $v08.e5                          ## L:2502 |      ^ | asm_op("vmudl", VTEMP, factor, mode.Y);
  vmadn $v23, $v09, $v09                             ## L:2503 |  ***13 | asm_op("vmadn", fogAmount, ones, ones);
FetchTexels:
  addiu $t0, $a2, 96                                 ## L:2511 |      ^ | u32 near = arriving + 96;
  andi $t0, $t0, 96                                  ## L:2512 |      2 | near &= 96;
  ori $t0, $t0, 3072                                 ## L:2513 |      3 | near |= -1024 + 0x1000;
  addiu $t1, $zero, 31                               ## L:2514 |      4 | u32 length = 31;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $a1, $a1, 32                                 ## L:2517 |     13 | stream += 32;
  addiu $a2, $a2, 32                                 ## L:2518 |     14 | arriving += 32;
  andi $a2, $a2, 96                                  ## L:2519 |     15 | arriving &= 96;
TestAnyDepth:
  ldv $v07, 0, 248, $s2                              ## L:2527 |      ^ | older.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:2528 |      2 | older.XYZW = load(lowerRow, 248).xyzw;
  lqv $v10, 0, 240, $zero                            ## L:2529 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v11, 0, -752, $zero                           ## L:2530 |      4 | vec16 depthMode = load(ZERO, -752);
  vadd $v05, $v05, $v11.e0                           ## L:2531 |   ***8 | depth:sint += depthMode.x;
  vand $v08, $v05, $v11.e1                           ## L:2532 |  ***12 | newer = depth & depthMode.y;
  vor $v08, $v08, $v11.e2                            ## L:2533 |  ***16 | newer |= depthMode.z;
  vxor $v05, $v05, $v10.e7                           ## L:2534 |     17 | depth ^= mode.W;
  vxor $v07, $v07, $v10.e7                           ## L:2535 |     18 | older ^= mode.W;
  vor $v09, $v00, $v11.e3                            ## L:2536 |     19 | passing = VZERO | depthMode.w;
  vlt $v29, $v08, $v07                               ## L:2537 |   **22 | passing = newer < older ? passing : depthMode.Y;
  vmrg $v09, $v09, $v11.e5                           ## L:2537 |     23 | passing = newer < older ? passing : depthMode.Y;
  vne $v29, $v08, $v07                               ## L:2538 |     24 | passing = newer != older ? passing : depthMode.X;
  vmrg $v09, $v09, $v11.e4                           ## L:2538 |   **27 | passing = newer != older ? passing : depthMode.X;
  vand $v06, $v06, $v09.v                            ## L:2539 |  ***31 | alive &= passing;
CombineColor:
  addiu $t0, $zero, 3408                             ## L:2566 |      ^ | u32 operands = 0xD50;
  lhu $t1, 0($t0)                                    ## L:2567 |      2 | u16 minuends = load(operands, 0);
  lhu $t2, 2($t0)                                    ## L:2568 |      3 | u16 subtrahends = load(operands, 2);
  addiu $t3, $zero, 920                              ## L:2569 |      4 | u32 unfogged = 0x398;
  lqv $v07, 0, -736, $zero                           ## L:2570 |      5 | vec16 word = load(ZERO, -736);
  lqv $v11, 0, -704, $zero                           ## L:2573 |      6 | vec16 output = load(ZERO, -704);
  lqv $v12, 0, 32, $zero                             ## L:2574 |      7 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v12, $v11.e4                          ## L:2575 |  ***11 | VTEMP = ones:sint * output.X;
  vmadh $v10, $v23, $v11.e5                          ## L:2576 |     12 | kept = fogAmount:sint +* output.Y;
  lqv $v11, 0, 256, $zero                            ## L:2578 |      ^ | vec16 fogMode = load(ZERO, 0x100);
  lqv $v12, 0, 0, $zero                              ## L:2579 |     13 | vec16 numbers = load(ZERO, 0x000);
  lhu $t4, 4($t0)                                    ## L:2581 |     14 | u16 factor = load(operands, 4);
  lhu $t5, 10($t0)                                   ## L:2582 |     15 | u16 addend = load(operands, 10);
  luv $v08, 0, 0, $t1                                ## L:2583 |     16 | channel = load_vec_u8(minuends, 0);
  luv $v09, 0, 0, $t2                                ## L:2584 |     17 | subtrahend = load_vec_u8(subtrahends, 0);
  luv $v13, 0, 0, $t4                                ## L:2548 |     18 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t5                                ## L:2549 |     19 | vec16 base = load_vec_u8(addendSlot, 0);
  lqv $v15, 0, 32, $zero                             ## L:2550 |    *21 | vec16 ones = load(ZERO, 0x020);
  vsub $v16, $v08, $v09.v                            ## L:2552 |      ^ | difference:sint = channel - subtrahend;
  vmudh $v29, $v14, $v15                             ## L:2554 |  ***25 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v16, $v13                             ## L:2555 |     26 | asm_op("vmacf", VTEMP, difference, scale);
  vmacu $v08, $v16, $v07.e0                          ## L:2556 |     27 | asm_op("vmacu", channel, difference, word.x);
  lqv $v26, 0, -768, $zero                           ## L:2557 |      ^ | vec16 still = load(ZERO, -768);
  vxor $v08, $v08, $v07.e1                           ## L:2558 |  ***31 | channel ^= word.y;
  vand $v08, $v08, $v26.e4                           ## L:2559 |  ***35 | channel &= still.X;
  suv $v08, 0, 0, $t3                                ## L:2586 |  ***39 | store_vec_u8(channel, unfogged, 0);
  vmudm $v29, $v23, $v11.e0                          ## L:2587 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.x);
  vmacu $v08, $v08, $v10                             ## L:2588 |     40 | asm_op("vmacu", channel, channel, kept);
  vlt $v01, $v08, $v12.e3                            ## L:2589 |  ***44 | red = min(channel, numbers.w);
  lhu $t4, 6($t0)                                    ## L:2591 |      ^ | factor = load(operands, 6);
  lhu $t5, 12($t0)                                   ## L:2592 |     45 | addend = load(operands, 12);
  luv $v08, 0, 8, $t1                                ## L:2593 |     46 | channel = load_vec_u8(minuends, 8);
  luv $v09, 0, 8, $t2                                ## L:2594 |     47 | subtrahend = load_vec_u8(subtrahends, 8);
  luv $v13, 0, 0, $t4                                ## L:2548 |     48 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t5                                ## L:2549 |     49 | vec16 base = load_vec_u8(addendSlot, 0);
  lqv $v15, 0, 32, $zero                             ## L:2550 |    *51 | vec16 ones = load(ZERO, 0x020);
  vsub $v16, $v08, $v09.v                            ## L:2552 |      ^ | difference:sint = channel - subtrahend;
  vmudh $v29, $v14, $v15                             ## L:2554 |  ***55 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v16, $v13                             ## L:2555 |     56 | asm_op("vmacf", VTEMP, difference, scale);
  vmacu $v08, $v16, $v07.e0                          ## L:2556 |     57 | asm_op("vmacu", channel, difference, word.x);
  lqv $v26, 0, -768, $zero                           ## L:2557 |      ^ | vec16 still = load(ZERO, -768);
  vxor $v08, $v08, $v07.e1                           ## L:2558 |  ***61 | channel ^= word.y;
  vand $v08, $v08, $v26.e4                           ## L:2559 |  ***65 | channel &= still.X;
  suv $v08, 0, 8, $t3                                ## L:2596 |  ***69 | store_vec_u8(channel, unfogged, 8);
  vmudm $v29, $v23, $v11.e1                          ## L:2597 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.y);
  vmacu $v08, $v08, $v10                             ## L:2598 |     70 | asm_op("vmacu", channel, channel, kept);
  vlt $v02, $v08, $v12.e3                            ## L:2599 |  ***74 | green = min(channel, numbers.w);
  lhu $t4, 8($t0)                                    ## L:2601 |      ^ | factor = load(operands, 8);
  lhu $t5, 14($t0)                                   ## L:2602 |     75 | addend = load(operands, 14);
  luv $v08, 0, 16, $t1                               ## L:2603 |     76 | channel = load_vec_u8(minuends, 16);
  luv $v09, 0, 16, $t2                               ## L:2604 |     77 | subtrahend = load_vec_u8(subtrahends, 16);
  luv $v13, 0, 0, $t4                                ## L:2548 |     78 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t5                                ## L:2549 |     79 | vec16 base = load_vec_u8(addendSlot, 0);
  lqv $v15, 0, 32, $zero                             ## L:2550 |    *81 | vec16 ones = load(ZERO, 0x020);
  vsub $v16, $v08, $v09.v                            ## L:2552 |      ^ | difference:sint = channel - subtrahend;
  vmudh $v29, $v14, $v15                             ## L:2554 |  ***85 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v16, $v13                             ## L:2555 |     86 | asm_op("vmacf", VTEMP, difference, scale);
  vmacu $v08, $v16, $v07.e0                          ## L:2556 |     87 | asm_op("vmacu", channel, difference, word.x);
  lqv $v26, 0, -768, $zero                           ## L:2557 |      ^ | vec16 still = load(ZERO, -768);
  vxor $v08, $v08, $v07.e1                           ## L:2558 |  ***91 | channel ^= word.y;
  vand $v08, $v08, $v26.e4                           ## L:2559 |  ***95 | channel &= still.X;
  suv $v08, 0, 16, $t3                               ## L:2606 |  ***99 | store_vec_u8(channel, unfogged, 16);
  vmudm $v29, $v23, $v11.e2                          ## L:2607 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.z);
  vmacu $v08, $v08, $v10                             ## L:2608 |    100 | asm_op("vmacu", channel, channel, kept);
  vlt $v03, $v08, $v12.e3                            ## L:2609 | ***104 | blue = min(channel, numbers.w);
TestChroma:
  lhu $t0, 3432($zero)                               ## L:2615 |      ^ | u16 slot = load(ZERO, 0xD68);
  lqv $v07, 0, -736, $zero                           ## L:2616 |      2 | vec16 key = load(ZERO, -736);
  luv $v09, 0, 0, $t0                                ## L:2618 |     *4 | channel = load_vec_u8(slot, 0);
  vne $v29, $v09, $v07.e2                            ## L:2619 |   ***8 | passing = channel != key.z ? alive : VZERO;
  vmrg $v08, $v06, $v00                              ## L:2619 |      9 | passing = channel != key.z ? alive : VZERO;
  luv $v09, 0, 8, $t0                                ## L:2620 |      ^ | channel = load_vec_u8(slot, 8);
  vne $v29, $v09, $v07.e3                            ## L:2621 |  ***13 | passing = channel != key.w ? alive : passing;
  vmrg $v08, $v06, $v08                              ## L:2621 |     14 | passing = channel != key.w ? alive : passing;
  luv $v09, 0, 16, $t0                               ## L:2622 |      ^ | channel = load_vec_u8(slot, 16);
  vne $v29, $v09, $v07.e4                            ## L:2623 |  ***18 | passing = channel != key.X ? alive : passing;
  vmrg $v08, $v06, $v08                              ## L:2623 |     19 | passing = channel != key.X ? alive : passing;
  vadd $v24, $v24, $v06.v                            ## L:2388 |     20 | count:sint += alive;
  vand $v06, $v06, $v08.v                            ## L:2389 |   **23 | alive &= passing;
  vsub $v24, $v24, $v06.v                            ## L:2390 |  ***27 | count:sint -= alive;
CombineAlpha:
  addiu $t0, $zero, 3424                             ## L:2631 |      ^ | u32 operands = 0xD60;
  lhu $t1, 0($t0)                                    ## L:2632 |      2 | u16 minuend = load(operands, 0);
  lhu $t2, 2($t0)                                    ## L:2633 |      3 | u16 subtrahend = load(operands, 2);
  lhu $t3, 4($t0)                                    ## L:2634 |      4 | u16 factor = load(operands, 4);
  lhu $t4, 6($t0)                                    ## L:2635 |      5 | u16 addend = load(operands, 6);
  luv $v07, 0, 0, $t1                                ## L:2636 |      6 | vec16 channel = load_vec_u8(minuend, 0);
  luv $v08, 0, 0, $t2                                ## L:2637 |      7 | vec16 passing = load_vec_u8(subtrahend, 0);
  lqv $v09, 0, -704, $zero                           ## L:2638 |      8 | vec16 output = load(ZERO, -704);
  luv $v10, 0, 0, $t3                                ## L:2548 |      9 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v11, 0, 0, $t4                                ## L:2549 |     10 | vec16 base = load_vec_u8(addendSlot, 0);
  lqv $v12, 0, 32, $zero                             ## L:2550 |     11 | vec16 ones = load(ZERO, 0x020);
  vsub $v13, $v07, $v08.v                            ## L:2552 |      ^ | difference:sint = channel - subtrahend;
  vmudh $v29, $v11, $v12                             ## L:2554 |  ***15 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v13, $v10                             ## L:2555 |     16 | asm_op("vmacf", VTEMP, difference, scale);
  vmacu $v07, $v13, $v09.e0                          ## L:2556 |     17 | asm_op("vmacu", channel, difference, word.x);
  lqv $v14, 0, -768, $zero                           ## L:2557 |      ^ | vec16 still = load(ZERO, -768);
  vxor $v07, $v07, $v09.e1                           ## L:2558 |  ***21 | channel ^= word.y;
  vand $v07, $v07, $v14.e4                           ## L:2559 |  ***25 | channel &= still.X;
  lqv $v10, 0, 240, $zero                            ## L:2640 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vmudl $v04, $v07, $v10.e5                          ## L:2642 |  ***29 | asm_op("vmudl", alpha, channel, mode.Y);
  lhu $t5, 3434($zero)                               ## L:2644 |      ^ | u16 other = load(ZERO, 0xD6A);
  luv $v08, 0, 0, $t5                                ## L:2645 |   **32 | passing = load_vec_u8(other, 0);
  vand $v08, $v08, $v09.e3                           ## L:2646 |  ***36 | passing &= output.w;
  veq $v29, $v08, $v09.e3                            ## L:2647 |  ***40 | passing = passing == output.w ? alive : VZERO;
  vmrg $v08, $v06, $v00                              ## L:2647 |     41 | passing = passing == output.w ? alive : VZERO;
  lqv $v11, 0, 288, $zero                            ## L:2648 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v12, 0, 0, $zero                              ## L:2649 |  ***45 | vec16 numbers = load(ZERO, 0x000);
  vsub $v07, $v04, $v11.e0                           ## L:2650 |      ^ | channel:sint = alpha - alphaMode.x;
  vand $v07, $v07, $v12.e3                           ## L:2651 |  ***49 | channel &= numbers.w;
  vlt $v29, $v07, $v11.e1                            ## L:2652 |  ***53 | passing = channel < alphaMode.y ? passing : VZERO;
  vmrg $v08, $v08, $v00                              ## L:2652 |     54 | passing = channel < alphaMode.y ? passing : VZERO;
  vadd $v22, $v22, $v06.v                            ## L:2388 |     55 | count:sint += alive;
  vand $v06, $v06, $v08.v                            ## L:2389 |   **58 | alive &= passing;
  vsub $v22, $v22, $v06.v                            ## L:2390 |  ***62 | count:sint -= alive;
BlendAny:
  lqv $v11, 0, 272, $zero                            ## L:2703 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v12, 0, -720, $zero                           ## L:2704 |      2 | vec16 storedMode = load(ZERO, -720);
  lqv $v13, 0, 32, $zero                             ## L:2705 |      3 | vec16 ones = load(ZERO, 0x020);
  lqv $v14, 0, 240, $zero                            ## L:2706 |      4 | vec16 mode = load(ZERO, 0x0F0);
  ldv $v10, 0, 248, $s2                              ## L:2659 |      5 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v10, 8, 248, $s3                              ## L:2660 |      6 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v08, $v10, $v12.e0                           ## L:2661 |  ***10 | low = high & storedMode.x;
  vor $v08, $v08, $v12.e1                            ## L:2662 |  ***14 | low |= storedMode.y;
  vmudl $v10, $v10, $v12.e2                          ## L:2664 |     15 | asm_op("vmudl", high, high, storedMode.z);
  vmudh $v29, $v13, $v11.e0                          ## L:2708 |     16 | VTEMP = ones:sint * blend.x;
  vmadh $v29, $v04, $v11.e1                          ## L:2709 |     17 | VTEMP = alpha:sint +* blend.y;
  vmadh $v07, $v08, $v12.e4                          ## L:2710 |     18 | newWeight = oldWeight:sint +* storedMode.X;
  vmudh $v29, $v13, $v11.e4                          ## L:2711 |     19 | VTEMP = ones:sint * blend.X;
  vmadh $v29, $v04, $v11.e5                          ## L:2712 |     20 | VTEMP = alpha:sint +* blend.Y;
  vmadh $v08, $v08, $v12.e5                          ## L:2713 |     21 | oldWeight = oldWeight:sint +* storedMode.Y;
  vmudh $v29, $v13, $v12.e3                          ## L:2715 |     22 | VTEMP = ones:sint * storedMode.w;
  vmadh $v29, $v04, $v12.e6                          ## L:2716 |     23 | VTEMP = alpha:sint +* storedMode.Z;
  vmadh $v09, $v10, $v14.e5                          ## L:2717 |     24 | newHigh = oldHigh:sint +* mode.Y;
  vlt $v07, $v07, $v09                               ## L:2718 |  ***28 | newWeight = min(newWeight, newHigh);
  vmudh $v09, $v10, $v12.e4                          ## L:2719 |     29 | newHigh = oldHigh:sint * storedMode.X;
  vmudh $v10, $v10, $v12.e5                          ## L:2720 |     30 | oldHigh = oldHigh:sint * storedMode.Y;
  addiu $t0, $zero, 920                              ## L:2722 |      ^ | u32 slot = 0x398;
  ldv $v11, 0, -8, $s2                               ## L:2725 |     31 | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v11, 8, -8, $s3                               ## L:2726 |     32 | oldColor.XYZW = load(lowerRow, -8).xyzw;
  lqv $v13, 0, 16, $zero                             ## L:2728 |     33 | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:2729 |     34 | vec16 numbers = load(ZERO, 0x000);
  lqv $v15, 0, 272, $zero                            ## L:2730 |   **37 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e2                           ## L:2731 |      ^ | fogAmount = oldColor & more.z;
  vxor $v12, $v28, $v14.e3                           ## L:2732 |     38 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v14.e1                          ## L:2734 |   **41 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v15.e3                          ## L:2735 |     42 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 0, $t0                                ## L:2737 |      ^ | other = load_vec_u8(slot, 0);
  lqv $v13, 0, 32, $zero                             ## L:2672 |     43 | vec16 ones = load(ZERO, 0x020);
  lqv $v15, 0, 272, $zero                            ## L:2675 |     44 | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, -720, $zero                           ## L:2676 |   **47 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v13.v                           ## L:2677 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v23, $v15.e2                          ## L:2678 |     48 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v16.e7                          ## L:2680 |   **51 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v13.v                           ## L:2681 |     52 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v01, $v15.e6                          ## L:2682 |     53 | unfogged = channel:sint +* blend.Z;
  vmudn $v14, $v01, $v14.v                           ## L:2684 |     54 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2685 |   **57 | unfogged = stored * unfogged;
  lqv $v15, 0, 0, $zero                              ## L:2686 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v15.e1                          ## L:2688 |  ***61 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v14, $v12, $v15.e1                          ## L:2689 |     62 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v14, $v13.v                           ## L:2690 |  ***66 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2691 |     67 | VTEMP = stored:sint +* oldHigh;
  vmadh $v14, $v01, $v09.v                           ## L:2692 |     68 | newPart = channel:sint +* newHigh;
  vge $v14, $v14, $v00                               ## L:2693 |  ***72 | newPart = max(newPart, VZERO);
  vlt $v01, $v14, $v15.e3                            ## L:2694 |  ***76 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:2740 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:2741 |     77 | vec16 numbers = load(ZERO, 0x000);
  lqv $v15, 0, 272, $zero                            ## L:2742 |   **80 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e3                           ## L:2743 |      ^ | fogAmount = oldColor & more.w;
  vxor $v12, $v28, $v14.e3                           ## L:2744 |     81 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v13.e4                          ## L:2746 |   **84 | asm_op("vmudl", VTEMP, fogAmount, more.X);
  vmadl $v23, $v12, $v15.e7                          ## L:2747 |     85 | asm_op("vmadl", fogAmount, other, blend.W);
  luv $v12, 0, 8, $t0                                ## L:2749 |      ^ | other = load_vec_u8(slot, 8);
  lqv $v13, 0, 32, $zero                             ## L:2672 |     86 | vec16 ones = load(ZERO, 0x020);
  lqv $v15, 0, 272, $zero                            ## L:2675 |     87 | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, -720, $zero                           ## L:2676 |   **90 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v13.v                           ## L:2677 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v23, $v15.e2                          ## L:2678 |     91 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v16.e7                          ## L:2680 |   **94 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v13.v                           ## L:2681 |     95 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v02, $v15.e6                          ## L:2682 |     96 | unfogged = channel:sint +* blend.Z;
  vmudn $v14, $v02, $v14.v                           ## L:2684 |     97 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2685 |  **100 | unfogged = stored * unfogged;
  lqv $v15, 0, 0, $zero                              ## L:2686 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v15.e1                          ## L:2688 | ***104 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v14, $v12, $v15.e1                          ## L:2689 |    105 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v14, $v13.v                           ## L:2690 | ***109 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2691 |    110 | VTEMP = stored:sint +* oldHigh;
  vmadh $v14, $v02, $v09.v                           ## L:2692 |    111 | newPart = channel:sint +* newHigh;
  vge $v14, $v14, $v00                               ## L:2693 | ***115 | newPart = max(newPart, VZERO);
  vlt $v02, $v14, $v15.e3                            ## L:2694 | ***119 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 0, $zero                              ## L:2752 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 272, $zero                            ## L:2753 | ***123 | vec16 blend = load(ZERO, 0x110);
  vmudn $v23, $v11, $v13.e5                          ## L:2754 |      ^ | fogAmount = oldColor * numbers.Y;
  vxor $v12, $v28, $v13.e3                           ## L:2755 |    124 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v13.e1                          ## L:2757 |  **127 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v14.e3                          ## L:2758 |    128 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 16, $t0                               ## L:2760 |      ^ | other = load_vec_u8(slot, 16);
  lqv $v13, 0, 32, $zero                             ## L:2672 |    129 | vec16 ones = load(ZERO, 0x020);
  lqv $v15, 0, 272, $zero                            ## L:2675 |    130 | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, -720, $zero                           ## L:2676 |  **133 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v13.v                           ## L:2677 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v23, $v15.e2                          ## L:2678 |    134 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v16.e7                          ## L:2680 |  **137 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v13.v                           ## L:2681 |    138 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v03, $v15.e6                          ## L:2682 |    139 | unfogged = channel:sint +* blend.Z;
  vmudn $v14, $v03, $v14.v                           ## L:2684 |    140 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2685 |  **143 | unfogged = stored * unfogged;
  lqv $v15, 0, 0, $zero                              ## L:2686 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v15.e1                          ## L:2688 | ***147 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v14, $v12, $v15.e1                          ## L:2689 |    148 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v14, $v13.v                           ## L:2690 | ***152 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2691 |    153 | VTEMP = stored:sint +* oldHigh;
  vmadh $v14, $v03, $v09.v                           ## L:2692 |    154 | newPart = channel:sint +* newHigh;
  vge $v14, $v14, $v00                               ## L:2693 | ***158 | newPart = max(newPart, VZERO);
  vlt $v03, $v14, $v15.e3                            ## L:2694 | ***162 | channel = min(newPart, numbers.w);
AlphaToAux:
  lqv $v07, 0, -720, $zero                           ## L:2768 |      ^ | vec16 storedMode = load(ZERO, -720);
  lqv $v08, 0, -704, $zero                           ## L:2769 |      2 | vec16 output = load(ZERO, -704);
  lqv $v09, 0, 0, $zero                              ## L:2770 |      3 | vec16 numbers = load(ZERO, 0x000);
  ldv $v11, 0, 248, $s2                              ## L:2659 |      4 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v11, 8, 248, $s3                              ## L:2660 |      5 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v10, $v11, $v07.e0                           ## L:2661 |   ***9 | low = high & storedMode.x;
  vor $v10, $v10, $v07.e1                            ## L:2662 |  ***13 | low |= storedMode.y;
  vmudl $v11, $v11, $v07.e2                          ## L:2664 |     14 | asm_op("vmudl", high, high, storedMode.z);
  veq $v29, $v11, $v00                               ## L:2774 |  ***18 | low = high == VZERO ? low : numbers.w;
  vmrg $v10, $v10, $v09.e3                           ## L:2774 |     19 | low = high == VZERO ? low : numbers.w;
  vmudh $v29, $v04, $v08.e6                          ## L:2775 |     20 | VTEMP = alpha:sint * output.Z;
  vmadh $v10, $v10, $v08.e7                          ## L:2776 |   **23 | low = low:sint +* output.W;
  vlt $v05, $v10, $v09.e3                            ## L:2777 |  ***27 | depth = min(low, numbers.w);
WriteAlive:
  lqv $v07, 0, 240, $zero                            ## L:2784 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v08, 0, 0, $zero                              ## L:2785 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v09, $v01, $v07.e5                          ## L:1899 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v08.e1                          ## L:1900 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v07.e2                          ## L:1901 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v09, $v07.e4                          ## L:1902 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v09, $v02, $v07.e6                          ## L:1904 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v08.e1                          ## L:1905 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v07.e3                          ## L:1906 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v09, $v07.e4                          ## L:1907 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v09, $v03, $v07.e5                          ## L:1909 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v08.e1                          ## L:1910 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v07.e2                          ## L:1911 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v09, $v07.e4                          ## L:1912 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v11, 0, 32, $zero                             ## L:2788 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v08.e5                          ## L:2789 |     22 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v08.e6                          ## L:2790 |     23 | VTEMP = green +* numbers.Z;
  vmadn $v10, $v03, $v11.v                           ## L:2791 |    *25 | color = blue +* ones;
  lqv $v12, 0, -752, $zero                           ## L:2792 |      ^ | vec16 depthMode = load(ZERO, -752);
  ldv $v09, 0, -8, $s2                               ## L:2793 |     26 | old.xyzw = load(upperRow, -8).xyzw;
  ldv $v09, 8, -8, $s3                               ## L:2794 |   **29 | old.XYZW = load(lowerRow, -8).xyzw;
  veq $v29, $v06, $v12.e7                            ## L:2795 |      ^ | color = alive == depthMode.W ? color : old;
  vmrg $v10, $v10, $v09                              ## L:2795 |  ***33 | color = alive == depthMode.W ? color : old;
  ldv $v09, 0, 248, $s2                              ## L:2796 |      ^ | old.xyzw = load(upperRow, 248).xyzw;
  ldv $v09, 8, 248, $s3                              ## L:2797 |     34 | old.XYZW = load(lowerRow, 248).xyzw;
  vne $v29, $v06, $v00                               ## L:2798 |      ^ | old = alive != VZERO ? depth : old;
  vmrg $v09, $v05, $v09                              ## L:2798 |  ***38 | old = alive != VZERO ? depth : old;
  vadd $v21, $v21, $v06.v                            ## L:2799 |  ***42 | written:sint += alive;
  sdv $v09, 0, 248, $s2                              ## L:2800 |      ^ | store(old.xyzw, upperRow, 248);
  sdv $v09, 8, 248, $s3                              ## L:2801 |     43 | store(old.XYZW, lowerRow, 248);
  sdv $v10, 0, -8, $s2                               ## L:2802 |     44 | store(color.xyzw, upperRow, -8);
  sdv $v10, 8, -8, $s3                               ## L:2803 |     45 | store(color.XYZW, lowerRow, -8);
  lqv $v13, 0, 608, $zero                            ## L:2805 |     46 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v14, 0, 624, $zero                            ## L:2806 |  ***50 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v17, $v17, $v13.v                           ## L:2807 |      ^ | shadeLow += stepLow;
  vadd $v29, $v18, $v14.v                            ## L:2808 |  ***54 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:2809 |     55 | shadeHigh = get_acc_low();
CountFailures:
  addiu $t0, $zero, 208                              ## L:2829 |      ^ | u32 total = 0x0D0;
  lqv $v07, 0, 0, $t0                                ## L:868  |      2 | vec16 low = load(total, 0);
  lqv $v08, 0, 16, $t0                               ## L:869  |   ***6 | vec16 high = load(total, 16);
  vaddc $v07, $v07, $v22.v                           ## L:870  |      ^ | low += count;
  vadd $v08, $v08, $v00.v                            ## L:871  |  ***10 | high:sint += VZERO;
  sqv $v07, 0, 0, $t0                                ## L:872  |      ^ | store(low, total, 0);
  sqv $v08, 0, 16, $t0                               ## L:873  |  ***14 | store(high, total, 16);
  addiu $t1, $zero, 832                              ## L:2831 |     15 | u32 scratch = 0x340;
  addiu $t0, $zero, 168                              ## L:2832 |     16 | total = 0x0A8;
  vadd $v07, $v24, $v24.q1                           ## L:2816 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2817 |  ***20 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2818 |  ***24 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2819 |  ***28 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2820 |     29 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2821 |     30 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2822 |   **33 | before += added;
  sw $t3, 0($t0)                                     ## L:2823 |     34 | store(before, total, 0);
  addiu $t1, $zero, 864                              ## L:2834 |     35 | scratch = 0x360;
  addiu $t0, $zero, 172                              ## L:2835 |     36 | total = 0x0AC;
  vadd $v07, $v25, $v25.q1                           ## L:2816 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2817 |  ***40 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2818 |  ***44 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2819 |  ***48 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2820 |     49 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2821 |     50 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2822 |   **53 | before += added;
  sw $t3, 0($t0)                                     ## L:2823 |     54 | store(before, total, 0);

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