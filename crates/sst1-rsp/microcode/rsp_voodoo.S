## rspasm stamp: source=dc71dd34 assembly=56b66db7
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
#define PROGRAM_BYTES 208
#define AT_CHROMA_FAIL_TOTAL 0x0A8
#define AT_STIPPLED_TOTAL 0x0AC
#define AT_SENT_LOD 0xCB0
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
#define AT_GREEN_ADDEND 0xD5C
#define AT_BLUE_ADDEND 0xD5E
#define AT_ALPHA_OPERANDS 0xD60
#define AT_ALPHA_SUBTRAHEND 0xD62
#define AT_ALPHA_FACTOR 0xD64
#define AT_ALPHA_ADDEND 0xD66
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
#define LODS vec16<$v17> lod, vec16<$v18> addressedLod, vec16<$v19> gatheredLod, vec16<$v20> filteredLod, vec16<$v21> stripLod
#define TMU u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates, u32<$s5> levelAddress, u32<$t9> texelLength, vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh, vec16<$v26> sCoordinate, vec16<$v27> tCoordinate, u32<$s0> leaving, u32<$s1> stream, u32<$s2> aheadEnd, vec16<$v17> lod, vec16<$v18> addressedLod, vec16<$v19> gatheredLod, vec16<$v20> filteredLod, vec16<$v21> stripLod
#define LANE_LEVELS vec16<$v03> isCoarser, vec16<$v04> sMask, vec16<$v05> tMask, vec16<$v06> rowBytes
#define POINTERS u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases
#define FRAGMENT vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount
#define SPANS vec16<$v19> column, vec16<$v20> width
#define COUNTS vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled
#define FACTORS u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor
#define OPERANDS u32<$s5> minuends, u32<$sp> subtrahends, u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor, u32<$t9> redAddend
#define CONSTANTS vec16<$v26> mode, vec16<$v27> numbers, vec16<$v16> ones
#define FBI u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock, u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape, vec16<$v17> shadeLow, vec16<$v18> shadeHigh, vec16<$v28> dither, u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases, vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled, vec16<$v01> red, vec16<$v02> green, vec16<$v03> blue, vec16<$v04> alpha, vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount, u32<$s5> minuends, u32<$sp> subtrahends, u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor, u32<$t9> redAddend, vec16<$v26> mode, vec16<$v27> numbers, vec16<$v16> ones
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
  addiu $t0, $zero, 832                              ## L:1257 |      ^ | u32 entries = 0x340;
  lqv $v05, 0, -656, $zero                           ## L:1258 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v06, 0, 752, $zero                            ## L:1260 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v04, 0, 736, $zero                            ## L:1261 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v03, 0, 768, $zero                            ## L:1262 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v04, $v23.e2                          ## L:1263 |      ^ | VTEMP = fraction + aheadLow.z;
  vadd $v06, $v06, $v24.e2                           ## L:1264 |      9 | middle:sint += aheadMiddle.z;
  vadd $v03, $v03, $v25.e2                           ## L:1265 |   **12 | index:sint += aheadHigh.z;
  vaddc $v04, $v06, $v06.v                           ## L:1267 |     13 | fraction = middle + middle;
  vsub $v03, $v03, $v00.v                            ## L:1268 |   **16 | index:sint -= VZERO;
  vand $v04, $v04, $v05.e0                           ## L:1269 |     17 | fraction &= projection.x;
  vadd $v06, $v03, $v03.v                            ## L:1270 |   **20 | middle:sint = index + index;
  sqv $v06, 0, 0, $t0                                ## L:1271 |  ***24 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:1277 |     25 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  llv $v06, 0, -52, $t1                              ## L:1277 |   **28 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  lhu $t1, 4($t0)                                    ## L:1278 |     29 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  llv $v06, 4, -52, $t1                              ## L:1278 |   **32 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  lhu $t1, 8($t0)                                    ## L:1279 |     33 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  llv $v06, 8, -52, $t1                              ## L:1279 |   **36 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  lhu $t1, 12($t0)                                   ## L:1280 |     37 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  llv $v06, 12, -52, $t1                             ## L:1280 |   **40 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  lhu $t1, 2($t0)                                    ## L:1281 |     41 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  llv $v07, 0, -52, $t1                              ## L:1281 |   **44 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  lhu $t1, 6($t0)                                    ## L:1282 |     45 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  llv $v07, 4, -52, $t1                              ## L:1282 |   **48 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  lhu $t1, 10($t0)                                   ## L:1283 |     49 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  llv $v07, 8, -52, $t1                              ## L:1283 |   **52 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  lhu $t1, 14($t0)                                   ## L:1284 |     53 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  llv $v07, 12, -52, $t1                             ## L:1284 |   **56 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  lqv $v11, 0, 64, $zero                             ## L:1244 |     57 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1245 |  ***61 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1245 |     62 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1246 |     63 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v08, $v07, $v06.q1                           ## L:1246 |     64 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v11, 0, 32, $zero                             ## L:1288 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:1289 |  ***68 | vec16 numbers = load(ZERO, 0x000);
  vmudn $v29, $v08, $v11.v                           ## L:1290 |      ^ | VTEMP = next * ones;
  vmadn $v10, $v01, $v12.e0                          ## L:1291 |  ***72 | rise = low +* numbers.x;
  vsub $v09, $v00, $v10.v                            ## L:1292 |  ***76 | fall:sint = VZERO - rise;
  vmudm $v10, $v10, $v04                             ## L:1294 |     77 | asm_op("vmudm", rise, rise, fraction);
  vmudn $v29, $v01, $v11.v                           ## L:1295 |     78 | VTEMP = low * ones;
  vmadn $v01, $v10, $v11.v                           ## L:1296 |   **81 | low = rise +* ones;
  vand $v01, $v01, $v05.e1                           ## L:1298 |  ***85 | low &= projection.y;
  vmudn $v29, $v01, $v12.e0                          ## L:1300 |  ***89 | asm_op("vmudn", VTEMP, low, numbers.x);
  vmadm $v02, $v09, $v03                             ## L:1301 |     90 | asm_op("vmadm", high, fall, index);
Project:
  vaddc $v03, $v01, $v01.v                           ## L:1329 |      ^ | doubleLow = low + low;
  vadd $v04, $v02, $v02.v                            ## L:1330 |      2 | doubleHigh:sint = high + high;
  vsub $v02, $v04, $v02.v                            ## L:1331 |   ***6 | high:sint = doubleHigh - high;
  lqv $v05, 0, 640, $zero                            ## L:1333 |      ^ | vec16 digit0 = load(ZERO, 0x280);
  lqv $v06, 0, 656, $zero                            ## L:1334 |      7 | vec16 digit1 = load(ZERO, 0x290);
  lqv $v07, 0, 672, $zero                            ## L:1335 |   **10 | vec16 digit2 = load(ZERO, 0x2A0);
  vaddc $v05, $v05, $v23.e0                          ## L:1336 |      ^ | digit0 += aheadLow.x;
  vadd $v06, $v06, $v24.e0                           ## L:1337 |     11 | digit1:sint += aheadMiddle.x;
  vadd $v07, $v07, $v25.e0                           ## L:1338 |   **14 | digit2:sint += aheadHigh.x;
  vmudl $v29, $v05, $v03                             ## L:1310 |     15 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1311 |     16 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1312 |     17 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1313 |     18 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1314 |     19 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1315 |     20 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1316 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1317 |     21 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1318 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1320 |  ***25 | VTEMP = ones +* projection.z;
  vmadn $v26, $v05, $v08.v                           ## L:1321 |     26 | out = digit0 +* ones;
  lqv $v05, 0, 688, $zero                            ## L:1341 |      ^ | digit0 = load(ZERO, 0x2B0);
  lqv $v06, 0, 704, $zero                            ## L:1342 |     27 | digit1 = load(ZERO, 0x2C0);
  lqv $v07, 0, 720, $zero                            ## L:1343 |   **30 | digit2 = load(ZERO, 0x2D0);
  vaddc $v05, $v05, $v23.e1                          ## L:1344 |      ^ | digit0 += aheadLow.y;
  vadd $v06, $v06, $v24.e1                           ## L:1345 |     31 | digit1:sint += aheadMiddle.y;
  vadd $v07, $v07, $v25.e1                           ## L:1346 |   **34 | digit2:sint += aheadHigh.y;
  vmudl $v29, $v05, $v03                             ## L:1310 |     35 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1311 |     36 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1312 |     37 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1313 |     38 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1314 |     39 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1315 |     40 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1316 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1317 |     41 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1318 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1320 |  ***45 | VTEMP = ones +* projection.z;
  vmadn $v27, $v05, $v08.v                           ## L:1321 |     46 | out = digit0 +* ones;
StepAhead:
  lqv $v01, 0, 784, $zero                            ## L:1355 |      ^ | vec16 low = load(ZERO, 0x310);
  lqv $v02, 0, 800, $zero                            ## L:1356 |   ***5 | vec16 middle = load(ZERO, 0x320);
  vaddc $v23, $v23, $v01.v                           ## L:1357 |      ^ | aheadLow += low;
  vadd $v02, $v24, $v02.v                            ## L:1358 |   ***9 | middle:sint = aheadMiddle + middle;
  lqv $v03, 0, 816, $zero                            ## L:1359 |      ^ | vec16 high = load(ZERO, 0x330);
  vaddc $v29, $v02, $v02.v                           ## L:1360 |  ***13 | VTEMP = middle + middle;
  vsub $v25, $v25, $v03.v                            ## L:1361 |     14 | aheadHigh:sint -= high;
  lqv $v04, 0, 0, $zero                              ## L:1362 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v02, $v04.e4                           ## L:1363 |  ***18 | aheadMiddle = middle & numbers.X;
  addiu $a1, $a1, 65528                              ## L:1364 |      ^ | aheadLeft -= 8;
Confine:
  lqv $v03, 0, -640, $zero                           ## L:1383 |      ^ | vec16 bounds = load(ZERO, -640);
  vge $v01, $v26, $v03.e0                            ## L:1384 |   ***5 | s = max(sCoordinate, bounds.x);
  vge $v02, $v27, $v03.e1                            ## L:1385 |      6 | t = max(tCoordinate, bounds.y);
  vlt $v01, $v01, $v03.e2                            ## L:1386 |    **9 | s = min(s, bounds.z);
  vlt $v02, $v02, $v03.e3                            ## L:1387 |     10 | t = min(t, bounds.w);
KeepFractions:
  addiu $a3, $a3, 32                                 ## L:1394 |      ^ | coordinates += 32;
  andi $a3, $a3, 96                                  ## L:1395 |      2 | coordinates &= 96;
  sqv $v01, 0, 848, $a3                              ## L:1396 |      3 | store(s, coordinates, 0x350);
  sqv $v02, 0, 864, $a3                              ## L:1397 |      4 | store(t, coordinates, 0x360);
AddressTexels:
  lqv $v03, 0, -640, $zero                           ## L:1413 |      ^ | vec16 bounds = load(ZERO, -640);
  vand $v01, $v01, $v03.e4                           ## L:1415 |   ***5 | s &= bounds.X;
  vand $v02, $v02, $v03.e5                           ## L:1416 |      6 | t &= bounds.Y;
  lqv $v06, 0, -656, $zero                           ## L:1417 |      ^ | vec16 projection = load(ZERO, -656);
  vmudl $v02, $v02, $v06.e3                          ## L:1419 |  ***10 | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v06.e4                          ## L:1420 |     11 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadn $v04, $v02, $v06.e5                          ## L:1421 |   **14 | asm_op("vmadn", low, t, projection.Y);
  vsar $v05, COP2_ACC_MD                             ## L:1422 |     15 | high = get_acc_mid();
  lqv $v07, 0, 64, $zero                             ## L:1244 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1245 |  ***19 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v04.q0                           ## L:1245 |     20 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1246 |     21 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v04, $v05.q1                           ## L:1246 |     22 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1404 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1405 |    *24 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1406 |    *26 | store(oddWords, next, 144);
Gather:
  lw $t0, 128($a2)                                   ## L:1439 |      ^ | u32 offset = load(texels, 128);
  addu $t0, $t0, $s5                                 ## L:1428 |    **4 | offset += levelAddress;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $a2, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $t1, $a2, 16                                 ## L:1441 |     13 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  lw $t0, 144($a2)                                   ## L:1441 |     14 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **17 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     18 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *20 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     21 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     22 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **25 | set_dma_read(length);
  addiu $t1, $a2, 32                                 ## L:1442 |     26 | near = texels + 32;
  xori $sp, $t1, 160                                 ## L:1443 |     27 | arrived = near ^ 0x0A0;
  lw $t0, 132($a2)                                   ## L:1444 |     28 | offset = load(texels, 132); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **31 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     32 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *34 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     35 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     36 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **39 | set_dma_read(length);
  addiu $t1, $a2, 48                                 ## L:1445 |     40 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  lw $t0, 148($a2)                                   ## L:1445 |     41 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **44 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     45 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *47 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     48 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     49 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **52 | set_dma_read(length);
  addiu $t1, $a2, 64                                 ## L:1446 |     53 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  lw $t0, 136($a2)                                   ## L:1446 |     54 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **57 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     58 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *60 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     61 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     62 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **65 | set_dma_read(length);
  addiu $t1, $a2, 80                                 ## L:1447 |     66 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  lw $t0, 152($a2)                                   ## L:1447 |     67 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **70 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     71 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *73 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     74 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     75 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **78 | set_dma_read(length);
  addiu $t1, $a2, 96                                 ## L:1448 |     79 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  lw $t0, 140($a2)                                   ## L:1448 |     80 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **83 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     84 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *86 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     87 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     88 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **91 | set_dma_read(length);
  addiu $t1, $a2, 112                                ## L:1449 |     92 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  lw $t0, 156($a2)                                   ## L:1449 |     93 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1428 |   **96 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     97 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *99 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |    100 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |    101 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |  **104 | set_dma_read(length);
  xori $a2, $a2, 1888                                ## L:1450 |    105 | texels ^= 0x760;
SamplePoint:
  llv $v05, 0, -32, $sp                              ## L:1456 |      ^ | out.xy = load(first, -32).xy;
  llv $v05, 4, 0, $sp                                ## L:1457 |      2 | out.zw = load(first, 0).xy;
  llv $v05, 8, 32, $sp                               ## L:1458 |      3 | out.XY = load(first, 32).xy;
  llv $v05, 12, 64, $sp                              ## L:1459 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 16                                 ## L:1469 |      5 | u32 first = arrived + 16;
  llv $v06, 0, -32, $t0                              ## L:1456 |      6 | out.xy = load(first, -32).xy;
  llv $v06, 4, 0, $t0                                ## L:1457 |      7 | out.zw = load(first, 0).xy;
  llv $v06, 8, 32, $t0                               ## L:1458 |      8 | out.XY = load(first, 32).xy;
  llv $v06, 12, 64, $t0                              ## L:1459 |      9 | out.ZW = load(first, 64).xy;
  lqv $v07, 0, 64, $zero                             ## L:1244 |     10 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1245 |  ***14 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v06.q0                           ## L:1245 |     15 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1246 |     16 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v03, $v06, $v05.q1                           ## L:1246 |     17 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v07, 0, 0, $zero                              ## L:1472 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v02, $v01, $v07.e1                          ## L:1473 |  ***21 | green = red * numbers.y;
  vmudn $v04, $v03, $v07.e1                          ## L:1474 |     22 | alpha = blue * numbers.y;
  vand $v01, $v01, $v07.e2                           ## L:1475 |     23 | red &= numbers.z;
  vand $v03, $v03, $v07.e2                           ## L:1476 |     24 | blue &= numbers.z;
Weigh:
  xori $t0, $a3, 64                                  ## L:1484 |      ^ | u32 earlier = coordinates ^ 64;
  lqv $v01, 0, 848, $t0                              ## L:1485 |      2 | vec16 across = load(earlier, 0x350);
  lqv $v02, 0, 864, $t0                              ## L:1486 |      3 | vec16 down = load(earlier, 0x360);
  lqv $v03, 0, -656, $zero                           ## L:1487 |      4 | vec16 projection = load(ZERO, -656);
  vmudn $v01, $v01, $v03.e3                          ## L:1488 |   ***8 | across *= projection.w;
  vmudn $v02, $v02, $v03.e3                          ## L:1489 |      9 | down *= projection.w;
  lqv $v04, 0, 16, $zero                             ## L:1490 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v01, $v01, $v04.e7                           ## L:1491 |  ***13 | across &= more.W;
  vand $v02, $v02, $v04.e7                           ## L:1492 |     14 | down &= more.W;
  lqv $v09, 0, 0, $zero                              ## L:1493 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v10, $v01, $v09.e1                          ## L:1496 |  ***18 | asm_op("vmudl", right, across, numbers.y);
  vmudl $v11, $v02, $v09.e1                          ## L:1497 |     19 | asm_op("vmudl", bottom, down, numbers.y);
  vmudl $v08, $v01, $v11                             ## L:1498 |  ***23 | asm_op("vmudl", bottomRight, across, bottom);
  vsub $v07, $v10, $v08.v                            ## L:1499 |  ***27 | topRight:sint = right - bottomRight;
  vsub $v06, $v11, $v08.v                            ## L:1500 |     28 | bottomLeft:sint = bottom - bottomRight;
  vxor $v05, $v11, $v09.e3                           ## L:1502 |     29 | topLeft = bottom ^ numbers.w;
  lqv $v12, 0, 32, $zero                             ## L:1503 |      ^ | vec16 ones = load(ZERO, 0x020);
  vadd $v05, $v05, $v12.v                            ## L:1504 |  ***33 | topLeft:sint += ones;
  vsub $v05, $v05, $v07.v                            ## L:1505 |  ***37 | topLeft:sint -= topRight;
FilterEven:
  llv $v03, 0, -32, $sp                              ## L:1456 |      ^ | out.xy = load(first, -32).xy;
  llv $v03, 4, 0, $sp                                ## L:1457 |      2 | out.zw = load(first, 0).xy;
  llv $v03, 8, 32, $sp                               ## L:1458 |      3 | out.XY = load(first, 32).xy;
  llv $v03, 12, 64, $sp                              ## L:1459 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 4                                  ## L:1511 |      5 | u32 corner = first + 4;
  llv $v04, 0, -32, $t0                              ## L:1456 |      6 | out.xy = load(first, -32).xy;
  llv $v04, 4, 0, $t0                                ## L:1457 |      7 | out.zw = load(first, 0).xy;
  llv $v04, 8, 32, $t0                               ## L:1458 |      8 | out.XY = load(first, 32).xy;
  llv $v04, 12, 64, $t0                              ## L:1459 |      9 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 8                                  ## L:1513 |     10 | corner = first + 8;
  llv $v09, 0, -32, $t0                              ## L:1456 |     11 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1457 |     12 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1458 |     13 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1459 |     14 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 12                                 ## L:1515 |     15 | corner = first + 12;
  llv $v10, 0, -32, $t0                              ## L:1456 |     16 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t0                                ## L:1457 |     17 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t0                               ## L:1458 |     18 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t0                              ## L:1459 |     19 | out.ZW = load(first, 64).xy;
  lqv $v14, 0, 0, $zero                              ## L:1521 |     20 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v14.e3                           ## L:1522 |  ***24 | lowA = a & numbers.w;
  vand $v12, $v04, $v14.e3                           ## L:1523 |     25 | lowB = b & numbers.w;
  vand $v13, $v09, $v14.e3                           ## L:1524 |     26 | lowC = c & numbers.w;
  vand $v02, $v10, $v14.e3                           ## L:1525 |     27 | lowD = d & numbers.w;
  vmudn $v29, $v11, $v05.q0                          ## L:1537 |     28 | VTEMP = lowA * topLeft.xxzzXXZZ;
  vmadn $v29, $v12, $v06.q0                          ## L:1538 |     29 | VTEMP = lowB +* bottomLeft.xxzzXXZZ;
  vmadn $v29, $v13, $v07.q0                          ## L:1539 |     30 | VTEMP = lowC +* topRight.xxzzXXZZ;
  vmadn $v02, $v02, $v08.q0                          ## L:1540 |     31 | evenLows = evenLows +* bottomRight.xxzzXXZZ;
  lqv $v14, 0, 48, $zero                             ## L:1541 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v03, $v05.q0                          ## L:1543 |     32 | asm_op("vmudn", VTEMP, a, topLeft.xxzzXXZZ);
  vmadn $v29, $v04, $v06.q0                          ## L:1544 |     33 | asm_op("vmadn", VTEMP, b, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v09, $v07.q0                          ## L:1545 |     34 | asm_op("vmadn", VTEMP, c, topRight.xxzzXXZZ);
  vmadn $v29, $v10, $v08.q0                          ## L:1546 |     35 | asm_op("vmadn", VTEMP, d, bottomRight.xxzzXXZZ);
  vmadm $v01, $v14, $v02                             ## L:1547 |     36 | asm_op("vmadm", evenHighs, minusOnes, evenLows);
FilterOdd:
  addiu $t0, $sp, 16                                 ## L:1557 |      ^ | u32 first = arrived + 16;
  llv $v09, 0, -32, $t0                              ## L:1456 |      2 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1457 |      3 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1458 |      4 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1459 |      5 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 4                                  ## L:1511 |      6 | u32 corner = first + 4;
  llv $v10, 0, -32, $t1                              ## L:1456 |      7 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t1                                ## L:1457 |      8 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t1                               ## L:1458 |      9 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t1                              ## L:1459 |     10 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 8                                  ## L:1513 |     11 | corner = first + 8;
  llv $v11, 0, -32, $t1                              ## L:1456 |     12 | out.xy = load(first, -32).xy;
  llv $v11, 4, 0, $t1                                ## L:1457 |     13 | out.zw = load(first, 0).xy;
  llv $v11, 8, 32, $t1                               ## L:1458 |     14 | out.XY = load(first, 32).xy;
  llv $v11, 12, 64, $t1                              ## L:1459 |     15 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 12                                 ## L:1515 |     16 | corner = first + 12;
  llv $v12, 0, -32, $t1                              ## L:1456 |     17 | out.xy = load(first, -32).xy;
  llv $v12, 4, 0, $t1                                ## L:1457 |     18 | out.zw = load(first, 0).xy;
  llv $v12, 8, 32, $t1                               ## L:1458 |     19 | out.XY = load(first, 32).xy;
  llv $v12, 12, 64, $t1                              ## L:1459 |     20 | out.ZW = load(first, 64).xy;
  lqv $v16, 0, 0, $zero                              ## L:1521 |     21 | vec16 numbers = load(ZERO, 0x000);
  vand $v13, $v09, $v16.e3                           ## L:1522 |  ***25 | lowA = a & numbers.w;
  vand $v14, $v10, $v16.e3                           ## L:1523 |     26 | lowB = b & numbers.w;
  vand $v15, $v11, $v16.e3                           ## L:1524 |     27 | lowC = c & numbers.w;
  vand $v04, $v12, $v16.e3                           ## L:1525 |     28 | lowD = d & numbers.w;
  vmudn $v29, $v13, $v05.q1                          ## L:1560 |     29 | VTEMP = lowA * topLeft.yywwYYWW;
  vmadn $v29, $v14, $v06.q1                          ## L:1561 |     30 | VTEMP = lowB +* bottomLeft.yywwYYWW;
  vmadn $v29, $v15, $v07.q1                          ## L:1562 |     31 | VTEMP = lowC +* topRight.yywwYYWW;
  vmadn $v04, $v04, $v08.q1                          ## L:1563 |     32 | oddLows = oddLows +* bottomRight.yywwYYWW;
  lqv $v16, 0, 48, $zero                             ## L:1564 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v09, $v05.q1                          ## L:1566 |     33 | asm_op("vmudn", VTEMP, a, topLeft.yywwYYWW);
  vmadn $v29, $v10, $v06.q1                          ## L:1567 |     34 | asm_op("vmadn", VTEMP, b, bottomLeft.yywwYYWW);
  vmadn $v29, $v11, $v07.q1                          ## L:1568 |     35 | asm_op("vmadn", VTEMP, c, topRight.yywwYYWW);
  vmadn $v29, $v12, $v08.q1                          ## L:1569 |     36 | asm_op("vmadn", VTEMP, d, bottomRight.yywwYYWW);
  vmadm $v03, $v16, $v04                             ## L:1570 |     37 | asm_op("vmadm", oddHighs, minusOnes, oddLows);
JoinFiltered:
  lqv $v05, 0, 0, $zero                              ## L:1578 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v06, $v01, $v05.e1                          ## L:1580 |   ***5 | evenHighs = red * numbers.y;
  vmudn $v07, $v03, $v05.e1                          ## L:1581 |      6 | oddHighs = blue * numbers.y;
  lqv $v10, 0, 64, $zero                             ## L:1582 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v10                               ## L:1583 |  ***10 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v08, $v02, $v04.q0                           ## L:1583 |     11 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1584 |     12 | red = select(evenHighs, oddHighs.xxzzXXZZ);
  vge $v29, $v00, $v10                               ## L:1585 |     13 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v03, $v07, $v06.q1                           ## L:1585 |     14 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v09, $v04, $v02.q1                           ## L:1586 |     15 | alphaSum = select(alpha, green.yywwYYWW);
  vand $v02, $v08, $v05.e2                           ## L:1587 |     16 | green = greenSum & numbers.z;
  vand $v04, $v09, $v05.e2                           ## L:1588 |   **19 | alpha = alphaSum & numbers.z;
IterateColor:
  lqv $v08, 0, 416, $zero                            ## L:1604 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v05, 0, 432, $zero                            ## L:1605 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:1606 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v05, $v05, $v18.e0                           ## L:1607 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v08, 0, 448, $zero                            ## L:1608 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v06, 0, 464, $zero                            ## L:1609 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:1610 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v06, $v06, $v18.e1                           ## L:1611 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v08, 0, 480, $zero                            ## L:1612 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v07, 0, 496, $zero                            ## L:1613 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:1614 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v07, $v07, $v18.e2                           ## L:1615 |  ***25 | litBlue:sint += shadeHigh.z;
IterateFinalColor:
  lqv $v04, 0, 416, $zero                            ## L:1604 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v01, 0, 432, $zero                            ## L:1605 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v04, $v17.e0                          ## L:1606 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v01, $v01, $v18.e0                           ## L:1607 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v04, 0, 448, $zero                            ## L:1608 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v02, 0, 464, $zero                            ## L:1609 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v04, $v17.e1                          ## L:1610 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v02, $v02, $v18.e1                           ## L:1611 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v04, 0, 480, $zero                            ## L:1612 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v03, 0, 496, $zero                            ## L:1613 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v04, $v17.e2                          ## L:1614 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v03, $v03, $v18.e2                           ## L:1615 |  ***25 | litBlue:sint += shadeHigh.z;
IterateAlpha:
  lqv $v09, 0, 544, $zero                            ## L:1636 |      ^ | vec16<$v09> low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:1637 |   ***5 | litAlpha = load(ZERO, 0x230);
  vaddc $v29, $v09, $v17.e4                          ## L:1638 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v08, $v08, $v18.e4                           ## L:1639 |   ***9 | litAlpha:sint += shadeHigh.X;
TakeIterated:
  vge $v01, $v05, $v00                               ## L:1649 |      ^ | red = max(litRed, VZERO);
  vge $v02, $v06, $v00                               ## L:1650 |      2 | green = max(litGreen, VZERO);
  vge $v03, $v07, $v00                               ## L:1651 |      3 | blue = max(litBlue, VZERO);
  vge $v04, $v08, $v00                               ## L:1652 |      4 | alpha = max(litAlpha, VZERO);
Whiten:
  lqv $v05, 0, 288, $zero                            ## L:1660 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vor $v01, $v01, $v05.e2                            ## L:1661 |   ***5 | red |= alphaMode.z;
  vor $v02, $v02, $v05.e2                            ## L:1662 |      6 | green |= alphaMode.z;
  vor $v03, $v03, $v05.e2                            ## L:1663 |      7 | blue |= alphaMode.z;
  vor $v04, $v04, $v05.e3                            ## L:1664 |      8 | alpha |= alphaMode.w;
Modulate:
  vmudl $v01, $v01, $v05                             ## L:1673 |      ^ | asm_op("vmudl", red, red, litRed);
  vmudl $v02, $v02, $v06                             ## L:1674 |      2 | asm_op("vmudl", green, green, litGreen);
  vmudl $v03, $v03, $v07                             ## L:1675 |      3 | asm_op("vmudl", blue, blue, litBlue);
  vmudl $v04, $v04, $v08                             ## L:1676 |      4 | asm_op("vmudl", alpha, alpha, litAlpha);
IterateDepth:
  lqv $v06, 0, 512, $zero                            ## L:1683 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v07, 0, 528, $zero                            ## L:1684 |   ***5 | vec16 high = load(ZERO, 0x210);
  vaddc $v29, $v06, $v17.e3                          ## L:1685 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v07, $v18.e3                           ## L:1686 |   ***9 | VTEMP:sint = high + shadeHigh.w;
  vsar $v05, COP2_ACC_LO                             ## L:1687 |     10 | depth = get_acc_low();
DepthFromW:
  lqv $v07, 0, 0, $zero                              ## L:1694 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 32, $zero                             ## L:1695 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -576, $zero                           ## L:1696 |    **5 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v05, $v07.e7                          ## L:1698 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v06, $v08, $v08                             ## L:1699 |      6 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v08, $v09.e5                          ## L:1700 |    **9 | asm_op("vmadn", depth, ones, zone.Y);
IterateFog:
  lqv $v07, 0, 576, $zero                            ## L:1713 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:1714 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v29, $v07, $v17.e5                          ## L:1715 |      ^ | VTEMP = low + shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:1716 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v06, COP2_ACC_LO                             ## L:1717 |     10 | level = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1718 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1719 |     11 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 256, $zero                            ## L:1720 |   **14 | vec16 fogMode = load(ZERO, 0x100);
  vmudl $v29, $v06, $v09.e7                          ## L:1722 |      ^ | asm_op("vmudl", VTEMP, level, numbers.W);
  vmadn $v06, $v10, $v11.e7                          ## L:1723 |  ***18 | asm_op("vmadn", level, ones, fogMode.W);
ApplyFog:
  lqv $v07, 0, 0, $zero                              ## L:1753 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 256, $zero                            ## L:1754 |      2 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v13, 0, 240, $zero                            ## L:1731 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -576, $zero                           ## L:1732 |      4 | vec16 zone = load(ZERO, -576);
  vor $v09, $v00, $v14.e0                            ## L:1733 |   ***8 | entry = zone.x;
  vlt $v29, $v06, $v13.e6                            ## L:1734 |      9 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v09, $v09, $v14.e1                           ## L:1734 |   **12 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v06, $v07.e5                            ## L:1735 |     13 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v09, $v09, $v14.e2                           ## L:1735 |   **16 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v06, $v08.e6                            ## L:1736 |     17 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v09, $v09, $v14.e3                           ## L:1736 |   **20 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v06, $v07.e7                            ## L:1737 |     21 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v09, $v09, $v14.e4                           ## L:1737 |   **24 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v06, $v06, $v08.e4                          ## L:1739 |     25 | level *= fogMode.X;
  vand $v06, $v06, $v08.e5                           ## L:1740 |  ***29 | level &= fogMode.Y;
  vand $v10, $v09, $v07.e3                           ## L:1741 |     30 | delta = entry & numbers.w;
  lqv $v13, 0, 32, $zero                             ## L:1742 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v13, $v13                             ## L:1744 |  ***34 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v09, $v07.e1                          ## L:1745 |     35 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v11, $v10, $v06                             ## L:1746 |     36 | asm_op("vmadl", amount, delta, level);
  vmudn $v12, $v11, $v08.e3                          ## L:1757 |  ***40 | kept = amount * fogMode.w;
  vmudm $v29, $v11, $v08.e0                          ## L:1760 |     41 | asm_op("vmudm", VTEMP, amount, fogMode.x);
  vmadm $v01, $v01, $v12                             ## L:1761 |   **44 | asm_op("vmadm", red, red, kept);
  vmudm $v29, $v11, $v08.e1                          ## L:1762 |     45 | asm_op("vmudm", VTEMP, amount, fogMode.y);
  vmadm $v02, $v02, $v12                             ## L:1763 |     46 | asm_op("vmadm", green, green, kept);
  vmudm $v29, $v11, $v08.e2                          ## L:1764 |     47 | asm_op("vmudm", VTEMP, amount, fogMode.z);
  vmadm $v03, $v03, $v12                             ## L:1765 |     48 | asm_op("vmadm", blue, blue, kept);
StepShading:
  lqv $v06, 0, 240, $zero                            ## L:1772 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v07, 0, 608, $zero                            ## L:1773 |      2 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v08, 0, 624, $zero                            ## L:1774 |    **5 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v19, $v19, $v06.e6                          ## L:1775 |      ^ | column += mode.Z;
  vaddc $v17, $v17, $v07.v                           ## L:1776 |      6 | shadeLow += stepLow;
  vadd $v29, $v18, $v08.v                            ## L:1777 |    **9 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:1778 |     10 | shadeHigh = get_acc_low();
TestDepth:
  ldv $v07, 0, 248, $s2                              ## L:1787 |      ^ | oldDepth.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:1788 |      2 | oldDepth.XYZW = load(lowerRow, 248).xyzw;
  lqv $v09, 0, 240, $zero                            ## L:1789 |      3 | vec16 mode = load(ZERO, 0x0F0);
  vxor $v10, $v05, $v09.e0                           ## L:1791 |   ***7 | newer = depth ^ mode.x;
  vxor $v11, $v07, $v09.e0                           ## L:1792 |      8 | older = oldDepth ^ mode.x;
  vsub $v11, $v11, $v10.v                            ## L:1793 |  ***12 | older:sint -= newer;
  vge $v29, $v11, $v09.e1                            ## L:1794 |  ***16 | limit = older >= mode.y ? width : mode.W;
  vmrg $v06, $v20, $v09.e7                           ## L:1794 |     17 | limit = older >= mode.y ? width : mode.W;
  ldv $v08, 0, -8, $s2                               ## L:1795 |      ^ | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v08, 8, -8, $s3                               ## L:1796 |     18 | oldColor.XYZW = load(lowerRow, -8).xyzw;
TestAlpha:
  lqv $v09, 0, 32, $zero                             ## L:1806 |      ^ | vec16 ones = load(ZERO, 0x020);
  vlt $v29, $v19, $v06                               ## L:1808 |      ^ | passed = column < limit ? ones : VZERO;
  vmrg $v10, $v09, $v00                              ## L:1808 |   ***5 | passed = column < limit ? ones : VZERO;
  vadd $v22, $v22, $v10.v                            ## L:1809 |   ***9 | depthPassed:sint += passed;
  lqv $v12, 0, 288, $zero                            ## L:1810 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v13, 0, 0, $zero                              ## L:1811 |     10 | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 240, $zero                            ## L:1812 |   **13 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v11, $v04, $v12.e0                           ## L:1813 |      ^ | offset:sint = alpha - alphaMode.x;
  vand $v11, $v11, $v13.e3                           ## L:1814 |  ***17 | offset &= numbers.w;
  vlt $v29, $v11, $v12.e1                            ## L:1815 |  ***21 | limit = offset < alphaMode.y ? limit : mode.W;
  vmrg $v06, $v06, $v14.e7                           ## L:1815 |     22 | limit = offset < alphaMode.y ? limit : mode.W;
BlendStored:
  lqv $v13, 0, 272, $zero                            ## L:1847 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v14, 0, 32, $zero                             ## L:1848 |      2 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v14, $v13.e0                          ## L:1849 |   ***6 | VTEMP = ones:sint * blend.x;
  vmadh $v09, $v04, $v13.e1                          ## L:1850 |      7 | newWeight = alpha:sint +* blend.y;
  vmudh $v29, $v14, $v13.e4                          ## L:1851 |      8 | VTEMP = ones:sint * blend.X;
  vmadh $v04, $v04, $v13.e5                          ## L:1852 |      9 | alpha = alpha:sint +* blend.Y;
  lqv $v15, 0, 0, $zero                              ## L:1854 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vxor $v12, $v28, $v15.e3                           ## L:1855 |  ***13 | undither6 = dither ^ numbers.w;
  vmudl $v11, $v12, $v13.e3                          ## L:1857 |  ***17 | asm_op("vmudl", undither5, undither6, blend.w);
  vmudl $v12, $v12, $v13.e7                          ## L:1858 |     18 | asm_op("vmudl", undither6, undither6, blend.W);
  lqv $v13, 0, 16, $zero                             ## L:1861 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:1862 |  ***22 | vec16 numbers = load(ZERO, 0x000);
  vand $v10, $v08, $v13.e2                           ## L:1863 |      ^ | stored = oldColor & more.z;
  vmudl $v10, $v10, $v14.e1                          ## L:1865 |  ***26 | asm_op("vmudl", stored, stored, numbers.y);
  vor $v10, $v10, $v11.v                             ## L:1866 |  ***30 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1822 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1825 |     31 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1826 |  ***35 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1827 |     36 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1828 |     37 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v01, $v13.e6                          ## L:1829 |     38 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v01, $v14.v                           ## L:1831 |    *40 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1832 |    *42 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1833 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1835 |  ***46 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v01, $v15, $v16.e1                          ## L:1836 |     47 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v01, $v01, $v16.e3                            ## L:1837 |  ***51 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1870 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v10, $v08, $v13.e3                           ## L:1871 |  ***55 | stored = oldColor & more.w;
  vmudl $v10, $v10, $v13.e4                          ## L:1873 |  ***59 | asm_op("vmudl", stored, stored, more.X);
  vor $v10, $v10, $v12.v                             ## L:1874 |  ***63 | stored |= undither6;
  lqv $v13, 0, 272, $zero                            ## L:1822 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1825 |     64 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1826 |  ***68 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1827 |     69 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1828 |     70 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v02, $v13.e6                          ## L:1829 |     71 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v02, $v14.v                           ## L:1831 |    *73 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1832 |    *75 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1833 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1835 |  ***79 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v02, $v15, $v16.e1                          ## L:1836 |     80 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v02, $v02, $v16.e3                            ## L:1837 |  ***84 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1878 |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v10, $v08, $v13.e5                          ## L:1879 |  ***88 | stored = oldColor * more.Y;
  vand $v10, $v10, $v13.e6                           ## L:1880 |  ***92 | stored &= more.Z;
  vor $v10, $v10, $v11.v                             ## L:1881 |  ***96 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1822 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1825 |     97 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1826 | ***101 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1827 |    102 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1828 |    103 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v03, $v13.e6                          ## L:1829 |    104 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v03, $v14.v                           ## L:1831 |   *106 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1832 |   *108 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1833 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1835 | ***112 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v03, $v15, $v16.e1                          ## L:1836 |    113 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v03, $v03, $v16.e3                            ## L:1837 | ***117 | channel = min(channel, numbers.w);
WritePixels:
  lqv $v09, 0, 240, $zero                            ## L:1912 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v10, 0, 0, $zero                              ## L:1913 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v11, $v01, $v09.e5                          ## L:1892 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1893 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v09.e2                          ## L:1894 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v11, $v09.e4                          ## L:1895 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v11, $v02, $v09.e6                          ## L:1897 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v10.e1                          ## L:1898 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v09.e3                          ## L:1899 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v11, $v09.e4                          ## L:1900 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v11, $v03, $v09.e5                          ## L:1902 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1903 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v09.e2                          ## L:1904 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v11, $v09.e4                          ## L:1905 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v13, 0, 32, $zero                             ## L:1916 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v10.e5                          ## L:1917 |     22 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v10.e6                          ## L:1918 |     23 | VTEMP = green +* numbers.Z;
  vmadn $v12, $v03, $v13.v                           ## L:1919 |    *25 | color = blue +* ones;
  vlt $v29, $v19, $v06                               ## L:1922 |     26 | depth = column < limit ? depth : oldDepth;
  vmrg $v05, $v05, $v07                              ## L:1922 |     27 | depth = column < limit ? depth : oldDepth;
  vmrg $v14, $v13, $v00                              ## L:1923 |     28 | passed = select(ones, VZERO);
  vmrg $v12, $v12, $v08                              ## L:1924 |     29 | color = select(color, oldColor);
  vadd $v21, $v21, $v14.v                            ## L:1925 |   **32 | written:sint += passed;
  sdv $v05, 0, 248, $s2                              ## L:1926 |      ^ | store(depth.xyzw, upperRow, 248);
  sdv $v05, 8, 248, $s3                              ## L:1927 |     33 | store(depth.XYZW, lowerRow, 248);
  sdv $v12, 0, -8, $s2                               ## L:1928 |     34 | store(color.xyzw, upperRow, -8);
  sdv $v12, 8, -8, $s3                               ## L:1929 |     35 | store(color.XYZW, lowerRow, -8);
PrepareStream:
  addiu $s0, $zero, 576                              ## L:2023 |      ^ | leaving = 0x240;
  lw $s1, 316($zero)                                 ## L:2024 |      2 | stream = load(ZERO, 0x13C);
  lhu $s2, 158($zero)                                ## L:2026 |      3 | aheadEnd:u16 = load(ZERO, 0x09E);
  addiu $s2, $s2, 28                                 ## L:2027 |    **6 | aheadEnd += 28;
PrepareLod:
  addiu $t0, $zero, 3248                             ## L:2034 |      ^ | u32 sent = 0xCB0;
  addiu $t1, $zero, 2016                             ## L:2035 |      2 | u32 near = 0x7E0;
  lw $t2, 108($t0)                                   ## L:2036 |      3 | u32 far = load(sent, 108);
  addiu $t3, $zero, 1023                             ## L:2037 |      4 | u32 length = 1023;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t3, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $t4, $zero, 416                              ## L:2040 |     13 | u32 kept = 0x1A0;
  lqv $v01, 0, 0, $t0                                ## L:2041 |     14 | vec16 part = load(sent, 0); store(part, kept, 0);
  sqv $v01, 0, 0, $t4                                ## L:2041 |  ***18 | vec16 part = load(sent, 0); store(part, kept, 0);
  lqv $v01, 0, 16, $t0                               ## L:2042 |     19 | part = load(sent, 16); store(part, kept, 16);
  sqv $v01, 0, 16, $t4                               ## L:2042 |  ***23 | part = load(sent, 16); store(part, kept, 16);
  lqv $v01, 0, 32, $t0                               ## L:2043 |     24 | part = load(sent, 32); store(part, kept, 32);
  sqv $v01, 0, 32, $t4                               ## L:2043 |  ***28 | part = load(sent, 32); store(part, kept, 32);
  lqv $v01, 0, 48, $t0                               ## L:2044 |     29 | part = load(sent, 48); store(part, kept, 48);
  sqv $v01, 0, 48, $t4                               ## L:2044 |  ***33 | part = load(sent, 48); store(part, kept, 48);
  lqv $v01, 0, 64, $t0                               ## L:2045 |     34 | part = load(sent, 64); store(part, kept, 64);
  sqv $v01, 0, 64, $t4                               ## L:2045 |  ***38 | part = load(sent, 64); store(part, kept, 64);
  lqv $v01, 0, 80, $t0                               ## L:2046 |     39 | part = load(sent, 80); store(part, kept, 80);
  sqv $v01, 0, 80, $t4                               ## L:2046 |  ***43 | part = load(sent, 80); store(part, kept, 80);
  lqv $v01, 0, 96, $t0                               ## L:2047 |     44 | part = load(sent, 96); store(part, kept, 96);
  sqv $v01, 0, 96, $t4                               ## L:2047 |  ***48 | part = load(sent, 96); store(part, kept, 96);
IfDmaIsBusy:
  mfc0 $t0, COP0_DMA_BUSY # inline-ASM               ## L:2054 |      ^ | asm("mfc0 %0, COP0_DMA_BUSY", busy);
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:2056 |      1 | if(busy != 0) goto Linked;
  nop                                                ## L:2056 |     *3 | if(busy != 0) goto Linked;
SendTexels:
  addiu $t0, $zero, 31                               ## L:2063 |      ^ | u32 length = 31;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:373  |      2 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *4 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s0, COP0_DMA_SPADDR                          ## L:229  |      5 | set_dma_addr_rsp(near);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:230  |      6 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |    **9 | set_dma_write(length);
  addiu $s1, $s1, 32                                 ## L:2066 |     10 | stream += 32;
  xori $s0, $s0, 32                                  ## L:2067 |     11 | leaving ^= 32;
StoreTexels:
  spv $v01, 0, 0, $s0                                ## L:2073 |      ^ | store_vec_s8(red, leaving, 0);
  spv $v02, 0, 8, $s0                                ## L:2074 |      2 | store_vec_s8(green, leaving, 8);
  spv $v03, 0, 16, $s0                               ## L:2075 |      3 | store_vec_s8(blue, leaving, 16);
  spv $v04, 0, 24, $s0                               ## L:2076 |      4 | store_vec_s8(alpha, leaving, 24);
IfStripAheadGoesOn:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $a1, $zero, Linked                             ## L:2083 |      1 | if(aheadLeft != 0) goto Linked;
  nop                                                ## L:2083 |     *3 | if(aheadLeft != 0) goto Linked;
IfMoreStripsAhead:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $a0, $s2, Linked                               ## L:2090 |      1 | if(aheadStrip != aheadEnd) goto Linked;
  nop                                                ## L:2090 |     *3 | if(aheadStrip != aheadEnd) goto Linked;
EndPass:
  j NextPacket                                       ## L:2096 |      ^ | goto NextPacket;
  nop                                                ## L:2096 |     *3 | goto NextPacket;
DitherLod:
  lbu $t0, 3($a0)                                    ## L:2103 |      ^ | u8 place = load(aheadStrip, 3);
  lbu $t1, 7($a0)                                    ## L:2104 |      2 | u8 pair = load(aheadStrip, 7);
  andi $t0, $t0, 3                                   ## L:2105 |     *4 | place &= 3;
  andi $t1, $t1, 1                                   ## L:2106 |      5 | pair &= 1;
  sll $t1, $t1, 4                                    ## L:2107 |      6 | pair <<= 4;
  addu $t0, $t0, $t1                                 ## L:2108 |      7 | place += pair;
  luv $v01, 0, 448, $t0                              ## L:2109 |      8 | vec16 upper = load_vec_u8(place, 0x1C0);
  addiu $t0, $t0, 4                                  ## L:2110 |      9 | place += 4;
  luv $v02, 0, 448, $t0                              ## L:2111 |     10 | vec16 lower = load_vec_u8(place, 0x1C0);
  lqv $v03, 0, 112, $zero                            ## L:2112 |     11 | vec16 laneY = load(ZERO, 0x070);
  veq $v29, $v03, $v00                               ## L:2113 |  ***15 | upper = laneY == VZERO ? upper : lower;
  vmrg $v01, $v01, $v02                              ## L:2113 |     16 | upper = laneY == VZERO ? upper : lower;
  lqv $v04, 0, 240, $zero                            ## L:2114 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v05, 0, 32, $zero                             ## L:2115 |     17 | vec16 ones = load(ZERO, 0x020);
  lqv $v06, 0, 416, $zero                            ## L:2116 |   **20 | vec16 lodMode = load(ZERO, 0x1A0);
  vmudl $v29, $v01, $v04.e5                          ## L:2118 |      ^ | asm_op("vmudl", VTEMP, upper, mode.Y);
  vmadn $v21, $v05, $v06.e0                          ## L:2119 |  ***24 | asm_op("vmadn", stripLod, ones, lodMode.x);
PassLodsOn:
  vor $v20, $v19, $v00.v                             ## L:2125 |      ^ | filteredLod = gatheredLod | VZERO;
  vor $v19, $v18, $v00.v                             ## L:2126 |      2 | gatheredLod = addressedLod | VZERO;
  vor $v18, $v17, $v00.v                             ## L:2127 |      3 | addressedLod = lod | VZERO;
FindLod:
  addiu $t0, $zero, 528                              ## L:2135 |      ^ | u32 entries = 0x210;
  lqv $v05, 0, 32, $zero                             ## L:2136 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v06, 0, 0, $zero                              ## L:2137 |      3 | vec16 numbers = load(ZERO, 0x000);
  lqv $v07, 0, 240, $zero                            ## L:2138 |      4 | vec16 mode = load(ZERO, 0x0F0);
  vadd $v08, $v03, $v03.v                            ## L:2140 |      ^ | logarithm:sint = index + index;
  vadd $v08, $v08, $v07.e6                           ## L:2141 |   ***8 | logarithm:sint += mode.Z;
  sqv $v08, 0, 0, $t0                                ## L:2142 |  ***12 | store(logarithm, entries, 0);
  lhu $t1, 0($t0)                                    ## L:2143 |     13 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lsv $v08, 0, -36, $t1                              ## L:2143 |   **16 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lhu $t1, 2($t0)                                    ## L:2144 |     17 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lsv $v08, 2, -36, $t1                              ## L:2144 |   **20 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lhu $t1, 4($t0)                                    ## L:2145 |     21 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lsv $v08, 4, -36, $t1                              ## L:2145 |   **24 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lhu $t1, 6($t0)                                    ## L:2146 |     25 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lsv $v08, 6, -36, $t1                              ## L:2146 |   **28 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lhu $t1, 8($t0)                                    ## L:2147 |     29 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lsv $v08, 8, -36, $t1                              ## L:2147 |   **32 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lhu $t1, 10($t0)                                   ## L:2148 |     33 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lsv $v08, 10, -36, $t1                             ## L:2148 |   **36 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lhu $t1, 12($t0)                                   ## L:2149 |     37 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lsv $v08, 12, -36, $t1                             ## L:2149 |   **40 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lhu $t1, 14($t0)                                   ## L:2150 |     41 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lsv $v08, 14, -36, $t1                             ## L:2150 |   **44 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lqv $v09, 0, 16, $zero                             ## L:2152 |     45 | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v04, $v05                             ## L:2154 |      ^ | asm_op("vmudn", VTEMP, fraction, ones);
  vmadm $v29, $v03, $v09.e1                          ## L:2155 |  ***49 | asm_op("vmadm", VTEMP, index, more.y);
  vmadm $v08, $v08, $v06.e1                          ## L:2156 |     50 | asm_op("vmadm", logarithm, logarithm, numbers.y);
  lqv $v10, 0, 416, $zero                            ## L:2157 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  vmudh $v29, $v21, $v05.v                           ## L:2158 |     51 | VTEMP = stripLod:sint * ones;
  vmadh $v08, $v08, $v10.e1                          ## L:2159 |   **54 | logarithm = logarithm:sint +* lodMode.y;
  vge $v08, $v08, $v10.e2                            ## L:2160 |  ***58 | logarithm = max(logarithm, lodMode.z);
  vlt $v17, $v08, $v10.e3                            ## L:2161 |  ***62 | lod = min(logarithm, lodMode.w);
ConfineByLod:
  lqv $v07, 0, 416, $zero                            ## L:2172 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  lqv $v08, 0, 432, $zero                            ## L:2173 |      2 | vec16 coarser = load(ZERO, 0x1B0);
  lqv $v09, 0, -640, $zero                           ## L:2174 |      3 | vec16 bounds = load(ZERO, -640);
  lqv $v13, 0, -656, $zero                           ## L:2177 |      4 | vec16 projection = load(ZERO, -656);
  lqv $v14, 0, 32, $zero                             ## L:2178 |    **7 | vec16 ones = load(ZERO, 0x020);
  vor $v10, $v00, $v09.e2                            ## L:2179 |      ^ | sMost = VZERO | bounds.z;
  vor $v11, $v00, $v09.e3                            ## L:2180 |      8 | tMost = VZERO | bounds.w;
  vor $v04, $v00, $v09.e4                            ## L:2181 |      9 | sMask = VZERO | bounds.X;
  vor $v05, $v00, $v09.e5                            ## L:2182 |     10 | tMask = VZERO | bounds.Y;
  vor $v06, $v00, $v13.e5                            ## L:2183 |     11 | rowBytes = VZERO | projection.Y;
  vmudm $v01, $v26, $v07.e5                          ## L:2185 |     12 | asm_op("vmudm", s, sCoordinate, lodMode.Y);
  vmudm $v02, $v27, $v07.e5                          ## L:2186 |     13 | asm_op("vmudm", t, tCoordinate, lodMode.Y);
  vlt $v29, $v17, $v07.e4                            ## L:2187 |     14 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v01, $v26, $v01                              ## L:2187 |    *16 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v02, $v27, $v02                              ## L:2188 |     17 | t = select(tCoordinate, t);
  vmrg $v10, $v10, $v08.e0                           ## L:2189 |     18 | sMost = select(sMost, coarser.x);
  vmrg $v11, $v11, $v08.e1                           ## L:2190 |     19 | tMost = select(tMost, coarser.y);
  vmrg $v04, $v04, $v08.e2                           ## L:2191 |     20 | sMask = select(sMask, coarser.z);
  vmrg $v05, $v05, $v08.e3                           ## L:2192 |     21 | tMask = select(tMask, coarser.w);
  vmrg $v06, $v06, $v08.e4                           ## L:2193 |     22 | rowBytes = select(rowBytes, coarser.X);
  vmrg $v03, $v00, $v14                              ## L:2194 |     23 | isCoarser = select(VZERO, ones);
  vor $v12, $v00, $v07.e7                            ## L:2196 |     24 | bias = VZERO | lodMode.W;
  vne $v29, $v17, $v07.e2                            ## L:2197 |     25 | bias = lod != lodMode.z ? bias : lodMode.Z;
  vmrg $v12, $v12, $v07.e6                           ## L:2197 |   **28 | bias = lod != lodMode.z ? bias : lodMode.Z;
  lqv $v13, 0, 48, $zero                             ## L:2198 |      ^ | vec16 kept = load(ZERO, 0x030);
  vaddc $v01, $v01, $v12.v                           ## L:2199 |  ***32 | s += bias;
  vaddc $v02, $v02, $v12.v                           ## L:2200 |     33 | t += bias;
  vne $v29, $v12, $v00                               ## L:2201 |     34 | bias = bias != VZERO ? kept : coarser.W;
  vmrg $v12, $v13, $v08.e7                           ## L:2201 |     35 | bias = bias != VZERO ? kept : coarser.W;
  vand $v01, $v01, $v12.v                            ## L:2202 |  ***39 | s &= bias;
  vand $v02, $v02, $v12.v                            ## L:2203 |     40 | t &= bias;
  vge $v01, $v01, $v09.e0                            ## L:2204 |   **43 | s = max(s, bounds.x);
  vge $v02, $v02, $v09.e1                            ## L:2205 |     44 | t = max(t, bounds.y);
  vlt $v01, $v01, $v10                               ## L:2206 |   **47 | s = min(s, sMost);
  vlt $v02, $v02, $v11                               ## L:2207 |     48 | t = min(t, tMost);
AddressByLod:
  vand $v01, $v01, $v04.v                            ## L:2215 |      ^ | s &= sMask;
  vand $v02, $v02, $v05.v                            ## L:2216 |      2 | t &= tMask;
  lqv $v09, 0, -656, $zero                           ## L:2217 |      ^ | vec16 projection = load(ZERO, -656);
  lqv $v10, 0, 432, $zero                            ## L:2218 |   ***6 | vec16 coarser = load(ZERO, 0x1B0);
  vmudl $v02, $v02, $v09.e3                          ## L:2220 |      ^ | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v09.e4                          ## L:2221 |      7 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadm $v29, $v03, $v10.e5                          ## L:2222 |   **10 | asm_op("vmadm", VTEMP, isCoarser, coarser.Y);
  vmadh $v29, $v03, $v10.e6                          ## L:2223 |     11 | asm_op("vmadh", VTEMP, isCoarser, coarser.Z);
  vmadn $v07, $v02, $v06                             ## L:2224 |     12 | asm_op("vmadn", low, t, rowBytes);
  vsar $v08, COP2_ACC_MD                             ## L:2225 |     13 | high = get_acc_mid();
  lqv $v11, 0, 64, $zero                             ## L:1244 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1245 |  ***17 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v08, $v07.q0                           ## L:1245 |     18 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1246 |     19 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v07, $v08.q1                           ## L:1246 |     20 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1404 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1405 |    *22 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1406 |    *24 | store(oddWords, next, 144);
CombineTexel:
  lqv $v07, 0, 512, $zero                            ## L:2267 |      ^ | vec16 factors = load(ZERO, 0x200);
  lqv $v08, 0, 0, $zero                              ## L:2269 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vor $v09, $v00, $v07.e2                            ## L:2271 |      ^ | detail = VZERO | factors.z;
  vsub $v09, $v09, $v20.v                            ## L:2272 |   ***9 | detail:sint -= filteredLod;
  vmudm $v09, $v09, $v07.e3                          ## L:2274 |  ***13 | asm_op("vmudm", detail, detail, factors.w);
  vge $v09, $v09, $v00                               ## L:2275 |  ***17 | detail = max(detail, VZERO);
  vlt $v09, $v09, $v07.e4                            ## L:2276 |  ***21 | detail = min(detail, factors.X);
  vmudn $v09, $v09, $v08.e1                          ## L:2277 |  ***25 | detail *= numbers.y;
  vmudn $v10, $v20, $v08.e1                          ## L:2278 |     26 | fraction = filteredLod * numbers.y;
  vand $v11, $v20, $v07.e1                           ## L:2279 |     27 | flip = filteredLod & factors.y;
  vmudn $v11, $v11, $v08.e3                          ## L:2280 |  ***31 | flip *= numbers.w;
  lqv $v12, 0, 480, $zero                            ## L:2281 |      ^ | vec16 word = load(ZERO, 0x1E0);
  vxor $v05, $v11, $v12.e4                           ## L:2234 |  ***35 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2235 |     36 | part = alpha & word.y;
  vxor $v05, $v05, $v13.v                            ## L:2236 |  ***40 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2237 |     41 | part = detail & word.z;
  vxor $v05, $v05, $v13.v                            ## L:2238 |  ***45 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2239 |     46 | part = fraction & word.w;
  vxor $v05, $v05, $v13.v                            ## L:2240 |  ***50 | out ^= part;
  lqv $v12, 0, 496, $zero                            ## L:2283 |      ^ | word = load(ZERO, 0x1F0);
  vxor $v06, $v11, $v12.e4                           ## L:2234 |  ***54 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2235 |     55 | part = alpha & word.y;
  vxor $v06, $v06, $v13.v                            ## L:2236 |  ***59 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2237 |     60 | part = detail & word.z;
  vxor $v06, $v06, $v13.v                            ## L:2238 |  ***64 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2239 |     65 | part = fraction & word.w;
  vxor $v06, $v06, $v13.v                            ## L:2240 |  ***69 | out ^= part;
  vand $v08, $v04, $v07.e0                           ## L:2287 |     70 | addend = alpha & factors.x;
  lqv $v09, 0, 480, $zero                            ## L:2288 |      ^ | vec16 word = load(ZERO, 0x1E0);
  lqv $v10, 0, 0, $zero                              ## L:2246 |  ***74 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v01, $v09.e0                           ## L:2248 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2249 |  ***78 | factor ^= shared;
  vmudl $v01, $v01, $v10.e1                          ## L:2251 |     79 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v01, $v09.e5                          ## L:2252 |  ***83 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2254 |     84 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v01, $v09.e6                          ## L:2255 |     85 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2256 |    *87 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v01, $v12, $v10.e1                          ## L:2257 |     88 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v01, $v01, $v00                               ## L:2258 |  ***92 | channel = max(channel, VZERO);
  vxor $v01, $v01, $v09.e7                           ## L:2259 |  ***96 | channel ^= word.W;
  vmudn $v01, $v01, $v10.e1                          ## L:2260 | ***100 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2246 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v02, $v09.e0                           ## L:2248 |    101 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2249 | ***105 | factor ^= shared;
  vmudl $v02, $v02, $v10.e1                          ## L:2251 |    106 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v02, $v09.e5                          ## L:2252 | ***110 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2254 |    111 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v02, $v09.e6                          ## L:2255 |    112 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2256 |   *114 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v02, $v12, $v10.e1                          ## L:2257 |    115 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v02, $v02, $v00                               ## L:2258 | ***119 | channel = max(channel, VZERO);
  vxor $v02, $v02, $v09.e7                           ## L:2259 | ***123 | channel ^= word.W;
  vmudn $v02, $v02, $v10.e1                          ## L:2260 | ***127 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2246 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v09.e0                           ## L:2248 |    128 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2249 | ***132 | factor ^= shared;
  vmudl $v03, $v03, $v10.e1                          ## L:2251 |    133 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v03, $v09.e5                          ## L:2252 | ***137 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2254 |    138 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v03, $v09.e6                          ## L:2255 |    139 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2256 |   *141 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v03, $v12, $v10.e1                          ## L:2257 |    142 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v03, $v03, $v00                               ## L:2258 | ***146 | channel = max(channel, VZERO);
  vxor $v03, $v03, $v09.e7                           ## L:2259 | ***150 | channel ^= word.W;
  vmudn $v03, $v03, $v10.e1                          ## L:2260 | ***154 | channel *= numbers.y;
  lqv $v09, 0, 496, $zero                            ## L:2292 |      ^ | word = load(ZERO, 0x1F0);
  lqv $v10, 0, 0, $zero                              ## L:2246 | ***158 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v04, $v09.e0                           ## L:2248 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v06.v                            ## L:2249 | ***162 | factor ^= shared;
  vmudl $v04, $v04, $v10.e1                          ## L:2251 |    163 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v04, $v09.e5                          ## L:2252 | ***167 | difference = channel:sint * word.Y;
  vmudn $v29, $v00, $v10.e1                          ## L:2254 |    168 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v04, $v09.e6                          ## L:2255 |    169 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2256 |   *171 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v04, $v12, $v10.e1                          ## L:2257 |    172 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v04, $v04, $v00                               ## L:2258 | ***176 | channel = max(channel, VZERO);
  vxor $v04, $v04, $v09.e7                           ## L:2259 | ***180 | channel ^= word.W;
  vmudn $v04, $v04, $v10.e1                          ## L:2260 | ***184 | channel *= numbers.y;
KeepProgram:
  addiu $t0, $zero, 3264                             ## L:2322 |      ^ | u32 near = 0xCC0;
  lw $t1, 316($zero)                                 ## L:2323 |      2 | u32 far = load(ZERO, 0x13C);
  addiu $t1, $t1, 65328                              ## L:2324 |    **5 | far -= 208;
  addiu $t2, $zero, 207                              ## L:2325 |      6 | u32 length = 208 - 1;
  mfc0 $t3, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t3, $zero, AwaitDma                           ## L:373  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:229  |     10 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:230  |     11 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **14 | set_dma_write(length);
FetchProgram:
  addiu $t0, $zero, 3264                             ## L:2333 |      ^ | u32 near = 0xCC0;
  lw $t1, 316($zero)                                 ## L:2334 |      2 | u32 far = load(ZERO, 0x13C);
  addiu $t1, $t1, 65328                              ## L:2335 |    **5 | far -= 208;
  addiu $t2, $zero, 207                              ## L:2336 |      6 | u32 length = 208 - 1;
  mfc0 $t3, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t3, $zero, AwaitDma                           ## L:373  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     10 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:223  |     11 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **14 | set_dma_read(length);
LoadOperands:
  addiu $t0, $zero, 3408                             ## L:2344 |      ^ | u32 operands = 0xD50;
  lhu $s5, 0($t0)                                    ## L:2345 |      2 | minuends:u16 = load(operands, 0);
  lhu $sp, 2($t0)                                    ## L:2346 |      3 | subtrahends:u16 = load(operands, 2);
  lhu $t6, 4($t0)                                    ## L:2347 |      4 | redFactor:u16 = load(operands, 4);
  lhu $t7, 6($t0)                                    ## L:2348 |      5 | greenFactor:u16 = load(operands, 6);
  lhu $t8, 8($t0)                                    ## L:2349 |      6 | blueFactor:u16 = load(operands, 8);
  lhu $t9, 10($t0)                                   ## L:2350 |      7 | redAddend:u16 = load(operands, 10);
  lqv $v26, 0, 240, $zero                            ## L:2351 |      8 | mode = load(ZERO, 0x0F0);
  lqv $v27, 0, 0, $zero                              ## L:2352 |      9 | numbers = load(ZERO, 0x000);
  lqv $v16, 0, 32, $zero                             ## L:2353 |     10 | ones = load(ZERO, 0x020);
PrepareStages:
  lw $a1, 316($zero)                                 ## L:2360 |      ^ | stream = load(ZERO, 0x13C);
  addiu $a1, $a1, 128                                ## L:2361 |    **4 | stream += 128;
  addiu $t0, $zero, 3072                             ## L:2362 |      5 | u32 near = -1024 + 0x1000;
  addiu $t1, $zero, 95                               ## L:2363 |      6 | u32 length = 95;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     10 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:223  |     11 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:224  |   **14 | set_dma_read(length);
  addiu $a1, $a1, 96                                 ## L:2366 |     15 | stream += 96;
  or $a2, $zero, $zero                               ## L:2367 |     16 | arriving = 0;
  addiu $a3, $zero, 670                              ## L:2368 |     17 | stipplePhases = 0x2A0 - 2;
  vxor $v24, $v00, $v00.v                            ## L:2369 |      ^ | chromaFailed = VZERO ^ VZERO;
  vxor $v25, $v00, $v00.v                            ## L:2370 |     18 | stippled = VZERO ^ VZERO;
  addiu $t0, $zero, 944                              ## L:2371 |      ^ | near = 0x3B0;
  sqv $v00, 0, 0, $t0                                ## L:2372 |     19 | store(VZERO, near, 0);
  sqv $v00, 0, 16, $t0                               ## L:2373 |     20 | store(VZERO, near, 16);
NextStipplePhases:
  addiu $a3, $a3, 2                                  ## L:2379 |      ^ | stipplePhases += 2;
NextStage:
  lhu $t0, 0($a0)                                    ## L:2385 |      ^ | u16 entry = load(stage, 0);
  addiu $a0, $a0, 2                                  ## L:2386 |      2 | stage += 2;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j $t0                                              ## L:2388 |     *4 | goto entry;
  nop                                                ## L:2388 |     *6 | goto entry;
BeginStages:
  addiu $a0, $zero, 3440                             ## L:2406 |      ^ | stage = 0xD70;
  addiu $t0, $zero, 832                              ## L:2407 |      2 | u32 slot = 0x340;
  lqv $v07, 0, -1024, $a2                            ## L:2409 |      3 | vec16 half = load(arriving, -1024);
  sqv $v07, 0, 0, $t0                                ## L:2410 |   ***7 | store(half, slot, 0);
  lqv $v07, 0, -1008, $a2                            ## L:2411 |      8 | half = load(arriving, -1008);
  sqv $v07, 0, 16, $t0                               ## L:2412 |  ***12 | store(half, slot, 16);
  vaddc $v19, $v19, $v26.e6                          ## L:2414 |      ^ | column += mode.Z;
  vlt $v29, $v19, $v20                               ## L:2415 |  ***16 | alive = column < width ? ones : VZERO;
  vmrg $v06, $v16, $v00                              ## L:2415 |     17 | alive = column < width ? ones : VZERO;
  lqv $v07, 0, 512, $zero                            ## L:2417 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v08, 0, 528, $zero                            ## L:2418 |  ***21 | vec16 level = load(ZERO, 0x210);
  vaddc $v29, $v07, $v17.e3                          ## L:2419 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v08, $v18.e3                           ## L:2420 |  ***25 | VTEMP:sint = level + shadeHigh.w;
  vsar $v07, COP2_ACC_LO                             ## L:2421 |     26 | low = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1694 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1695 |     27 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, -576, $zero                           ## L:1696 |   **30 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v07, $v09.e7                          ## L:1698 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v08, $v10, $v10                             ## L:1699 |     31 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v10, $v11.e5                          ## L:1700 |   **34 | asm_op("vmadn", depth, ones, zone.Y);
  lqv $v09, 0, 256, $zero                            ## L:2423 |      ^ | vec16 fogMode = load(ZERO, 0x100);
  lqv $v11, 0, 240, $zero                            ## L:1731 |     35 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v12, 0, -576, $zero                           ## L:1732 |     36 | vec16 zone = load(ZERO, -576);
  vor $v10, $v00, $v12.e0                            ## L:1733 |  ***40 | entry = zone.x;
  vlt $v29, $v08, $v11.e6                            ## L:1734 |     41 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v10, $v10, $v12.e1                           ## L:1734 |   **44 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v08, $v27.e5                            ## L:1735 |     45 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v10, $v10, $v12.e2                           ## L:1735 |   **48 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v08, $v09.e6                            ## L:1736 |     49 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v10, $v10, $v12.e3                           ## L:1736 |   **52 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v08, $v27.e7                            ## L:1737 |     53 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v10, $v10, $v12.e4                           ## L:1737 |   **56 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v08, $v08, $v09.e4                          ## L:1739 |     57 | level *= fogMode.X;
  vand $v08, $v08, $v09.e5                           ## L:1740 |  ***61 | level &= fogMode.Y;
  vand $v07, $v10, $v27.e3                           ## L:1741 |     62 | delta = entry & numbers.w;
  lqv $v11, 0, 32, $zero                             ## L:1742 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v11, $v11                             ## L:1744 |  ***66 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v10, $v27.e1                          ## L:1745 |     67 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v23, $v07, $v08                             ## L:1746 |     68 | asm_op("vmadl", amount, delta, level);
  lqv $v10, 0, -768, $zero                           ## L:2430 |      ^ | vec16 still = load(ZERO, -768);
  vand $v07, $v18, $v10.e2                           ## L:2431 |  ***72 | wholes = shadeHigh & still.z;
  lqv $v08, 0, 416, $zero                            ## L:2433 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v09, 0, 432, $zero                            ## L:2434 |  ***76 | channel = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:2435 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v09, $v09, $v07.e0                           ## L:2436 |  ***80 | channel:sint += wholes.x;
  lqv $v10, 0, -768, $zero                           ## L:2394 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2396 |  ***84 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2397 |     85 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2398 |   **88 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2398 |     89 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2399 |     90 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2399 |   **93 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 32, $t0                               ## L:2438 |  ***97 | store_vec_s8(channel, slot, 32);
  lqv $v08, 0, 448, $zero                            ## L:2439 |     98 | low = load(ZERO, 0x1C0);
  lqv $v09, 0, 464, $zero                            ## L:2440 | ***102 | channel = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:2441 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v09, $v09, $v07.e1                           ## L:2442 | ***106 | channel:sint += wholes.y;
  lqv $v10, 0, -768, $zero                           ## L:2394 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2396 | ***110 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2397 |    111 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2398 |  **114 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2398 |    115 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2399 |    116 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2399 |  **119 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 40, $t0                               ## L:2444 | ***123 | store_vec_s8(channel, slot, 40);
  lqv $v08, 0, 480, $zero                            ## L:2445 |    124 | low = load(ZERO, 0x1E0);
  lqv $v09, 0, 496, $zero                            ## L:2446 | ***128 | channel = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:2447 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v09, $v09, $v07.e2                           ## L:2448 | ***132 | channel:sint += wholes.z;
  lqv $v10, 0, -768, $zero                           ## L:2394 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2396 | ***136 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2397 |    137 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2398 |  **140 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2398 |    141 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2399 |    142 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2399 |  **145 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 48, $t0                               ## L:2450 | ***149 | store_vec_s8(channel, slot, 48);
FetchTexels:
  addiu $t0, $a2, 96                                 ## L:2458 |      ^ | u32 near = arriving + 96;
  andi $t0, $t0, 96                                  ## L:2459 |      2 | near &= 96;
  ori $t0, $t0, 3072                                 ## L:2460 |      3 | near |= -1024 + 0x1000;
  addiu $t1, $zero, 31                               ## L:2461 |      4 | u32 length = 31;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $a1, $a1, 32                                 ## L:2464 |     13 | stream += 32;
  addiu $a2, $a2, 32                                 ## L:2465 |     14 | arriving += 32;
  andi $a2, $a2, 96                                  ## L:2466 |     15 | arriving &= 96;
TestStipple:
  subu $t0, $s2, $s1                                 ## L:2487 |      ^ | u32 columns = upperRow - pixels;
  srl $t0, $t0, 1                                    ## L:2488 |      2 | columns >>= 1;
  lbu $t1, 0($a3)                                    ## L:2490 |      3 | upper:u8 = load(stipplePhases, 0);
  lbu $t2, 1($a3)                                    ## L:2491 |      4 | lower:u8 = load(stipplePhases, 1);
  srl $t3, $t1, 3                                    ## L:2473 |     *6 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2474 |      7 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2475 |      8 | word = load(word, 0x290);
  addu $t1, $t1, $t0                                 ## L:2476 |      9 | bits += columns;
  subu $t4, $zero, $t1                               ## L:2477 |     10 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2478 |     11 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t1, $t3, $t1                                 ## L:2479 |     12 | asm_op("sllv", bits, word, bits);
  or $t1, $t1, $t4                                   ## L:2480 |     13 | bits |= wrapped;
  srl $t1, $t1, 28                                   ## L:2481 |     14 | bits >>= 28;
  srl $t3, $t2, 3                                    ## L:2473 |     15 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2474 |     16 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2475 |     17 | word = load(word, 0x290);
  addu $t2, $t2, $t0                                 ## L:2476 |     18 | bits += columns;
  subu $t4, $zero, $t2                               ## L:2477 |     19 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2478 |     20 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t2, $t3, $t2                                 ## L:2479 |     21 | asm_op("sllv", bits, word, bits);
  or $t2, $t2, $t4                                   ## L:2480 |     22 | bits |= wrapped;
  srl $t2, $t2, 28                                   ## L:2481 |     23 | bits >>= 28;
  sll $t1, $t1, 4                                    ## L:2494 |     24 | upper <<= 4;
  or $t1, $t1, $t2                                   ## L:2495 |     25 | upper |= lower;
  addiu $t3, $zero, 816                              ## L:2496 |     26 | u32 place = 0x330;
  sw $t1, 0($t3)                                     ## L:2497 |     27 | store(upper, place, 0);
  llv $v07, 0, 0, $t3                                ## L:2499 |     28 | bits.xy = load(place, 0).xy;
  lqv $v08, 0, 640, $zero                            ## L:2500 |     29 | vec16 passing = load(ZERO, 0x280);
  vand $v08, $v08, $v07.e1                           ## L:2501 |  ***33 | passing &= bits.y;
  vadd $v25, $v25, $v06.v                            ## L:2502 |     34 | stippled:sint += alive;
  vne $v29, $v08, $v00                               ## L:2503 |   **37 | alive = passing != VZERO ? alive : VZERO;
  vmrg $v06, $v06, $v00                              ## L:2503 |     38 | alive = passing != VZERO ? alive : VZERO;
  vsub $v25, $v25, $v06.v                            ## L:2504 |  ***42 | stippled:sint -= alive;
WrapAlpha:
  lqv $v07, 0, 544, $zero                            ## L:2510 |      ^ | vec16 low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:2511 |   ***5 | vec16 channel = load(ZERO, 0x230);
  vaddc $v29, $v07, $v17.e4                          ## L:2512 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v29, $v08, $v18.e4                           ## L:2513 |   ***9 | VTEMP:sint = channel + shadeHigh.X;
  vsar $v08, COP2_ACC_LO                             ## L:2514 |     10 | channel = get_acc_low();
  lqv $v09, 0, -768, $zero                           ## L:2394 |      ^ | vec16 still = load(ZERO, -768);
  vand $v10, $v08, $v09.e2                           ## L:2396 |  ***14 | whole = channel & still.z;
  vmudn $v08, $v08, $v27.e1                          ## L:2397 |     15 | channel *= numbers.y;
  vne $v29, $v10, $v09.e2                            ## L:2398 |   **18 | channel = whole != still.z ? channel : VZERO;
  vmrg $v08, $v08, $v00                              ## L:2398 |     19 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v10, $v27.e1                            ## L:2399 |     20 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v08, $v08, $v27.e2                           ## L:2399 |   **23 | channel = whole != numbers.y ? channel : numbers.z;
  addiu $t0, $zero, 864                              ## L:2516 |      ^ | u32 slot = 0x360;
  spv $v08, 0, 24, $t0                               ## L:2517 |  ***27 | store_vec_s8(channel, slot, 24);
WrapZ:
  lqv $v07, 0, 576, $zero                            ## L:2524 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:2525 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v07, $v07, $v17.e5                          ## L:2526 |      ^ | low += shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:2527 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v08, COP2_ACC_LO                             ## L:2528 |     10 | high = get_acc_low();
  lqv $v09, 0, -768, $zero                           ## L:2529 |      ^ | vec16 still = load(ZERO, -768);
  vmudl $v29, $v07, $v09.e0                          ## L:2532 |  ***14 | asm_op("vmudl", VTEMP, low, still.x);
  vmadn $v10, $v08, $v09.e0                          ## L:2533 |     15 | asm_op("vmadn", z, high, still.x);
  vsar $v08, COP2_ACC_MD                             ## L:2534 |     16 | high = get_acc_mid();
  vne $v29, $v08, $v09.e1                            ## L:2535 |  ***20 | low = high != still.y ? z : VZERO;
  vmrg $v07, $v10, $v00                              ## L:2535 |     21 | low = high != still.y ? z : VZERO;
  vne $v29, $v08, $v16                               ## L:2536 |     22 | high = high != ones ? z : numbers.x;
  vmrg $v08, $v10, $v27.e0                           ## L:2536 |     23 | high = high != ones ? z : numbers.x;
  vne $v29, $v10, $v27.e0                            ## L:2537 |     24 | low = z != numbers.x ? z : low;
  vmrg $v07, $v10, $v07                              ## L:2537 |     25 | low = z != numbers.x ? z : low;
  vne $v29, $v10, $v00                               ## L:2538 |     26 | z = z != VZERO ? low : high;
  vmrg $v10, $v07, $v08                              ## L:2538 |   **29 | z = z != VZERO ? low : high;
  addiu $t0, $zero, 968                              ## L:2539 |      ^ | u32 slot = 0x3C8;
  spv $v10, 0, 0, $t0                                ## L:2540 |  ***33 | store_vec_s8(z, slot, 0);
  lqv $v11, 0, -752, $zero                           ## L:2541 |     34 | vec16 depthMode = load(ZERO, -752);
  vxor $v10, $v10, $v26.e7                           ## L:2542 |      ^ | z ^= mode.W;
  vlt $v29, $v00, $v11.e6                            ## L:2543 |  ***38 | depth = VZERO < depthMode.Z ? z : depth;
  vmrg $v05, $v10, $v05                              ## L:2543 |     39 | depth = VZERO < depthMode.Z ? z : depth;
ChooseLocal:
  addiu $t0, $zero, 832                              ## L:2550 |      ^ | u32 slot = 0x340;
  addiu $t1, $zero, 3264                             ## L:2551 |      2 | u32 color0 = 0xCC0;
  lpv $v07, 0, 24, $t0                               ## L:2552 |      3 | vec16 chooser = load_vec_s8(slot, 24);
  lpv $v08, 0, 32, $t0                               ## L:2553 |      4 | vec16 litRed = load_vec_s8(slot, 32);
  lpv $v09, 0, 40, $t0                               ## L:2554 |      5 | vec16 litGreen = load_vec_s8(slot, 40);
  lpv $v10, 0, 48, $t0                               ## L:2555 |      6 | vec16 litBlue = load_vec_s8(slot, 48);
  lpv $v01, 0, 0, $t1                                ## L:2556 |      7 | red = load_vec_s8(color0, 0);
  lpv $v02, 0, 8, $t1                                ## L:2557 |      8 | green = load_vec_s8(color0, 8);
  lpv $v03, 0, 16, $t1                               ## L:2558 |      9 | blue = load_vec_s8(color0, 16);
  vlt $v29, $v07, $v00                               ## L:2559 |      ^ | litRed = chooser < VZERO ? red : litRed;
  vmrg $v08, $v01, $v08                              ## L:2559 |    *11 | litRed = chooser < VZERO ? red : litRed;
  vmrg $v09, $v02, $v09                              ## L:2560 |     12 | litGreen = select(green, litGreen);
  vmrg $v10, $v03, $v10                              ## L:2561 |   **15 | litBlue = select(blue, litBlue);
  spv $v08, 0, 64, $t0                               ## L:2562 |      ^ | store_vec_s8(litRed, slot, 64);
  spv $v09, 0, 72, $t0                               ## L:2563 |     16 | store_vec_s8(litGreen, slot, 72);
  spv $v10, 0, 80, $t0                               ## L:2564 |   **19 | store_vec_s8(litBlue, slot, 80);
FogBySlot:
  lhu $t0, 3436($zero)                               ## L:2571 |      ^ | u16 slot = load(ZERO, 0xD6C);
  luv $v07, 0, 0, $t0                                ## L:2572 |    **4 | vec16 factor = load_vec_u8(slot, 0);
  vmudl $v29, $v07, $v26.e5                          ## L:2574 |   ***8 | asm_op("vmudl", VTEMP, factor, mode.Y);
  vmadn $v23, $v16, $v16                             ## L:2575 |      9 | asm_op("vmadn", fogAmount, ones, ones);
TestAnyDepth:
  ldv $v07, 0, 248, $s2                              ## L:2583 |      ^ | older.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:2584 |      2 | older.XYZW = load(lowerRow, 248).xyzw;
  lqv $v10, 0, -752, $zero                           ## L:2585 |      3 | vec16 depthMode = load(ZERO, -752);
  vadd $v05, $v05, $v10.e0                           ## L:2586 |   ***7 | depth:sint += depthMode.x;
  vand $v08, $v05, $v10.e1                           ## L:2587 |  ***11 | newer = depth & depthMode.y;
  vor $v08, $v08, $v10.e2                            ## L:2588 |  ***15 | newer |= depthMode.z;
  vxor $v05, $v05, $v26.e7                           ## L:2589 |     16 | depth ^= mode.W;
  vxor $v07, $v07, $v26.e7                           ## L:2590 |     17 | older ^= mode.W;
  vor $v09, $v00, $v10.e3                            ## L:2591 |     18 | passing = VZERO | depthMode.w;
  vlt $v29, $v08, $v07                               ## L:2592 |   **21 | passing = newer < older ? passing : depthMode.Y;
  vmrg $v09, $v09, $v10.e5                           ## L:2592 |     22 | passing = newer < older ? passing : depthMode.Y;
  vne $v29, $v08, $v07                               ## L:2593 |     23 | passing = newer != older ? passing : depthMode.X;
  vmrg $v09, $v09, $v10.e4                           ## L:2593 |   **26 | passing = newer != older ? passing : depthMode.X;
  vand $v06, $v06, $v09.v                            ## L:2594 |  ***30 | alive &= passing;
CombineColor:
  addiu $t0, $zero, 920                              ## L:2618 |      ^ | u32 unfogged = 0x398;
  lqv $v07, 0, -736, $zero                           ## L:2619 |      2 | vec16 word = load(ZERO, -736);
  lqv $v08, 0, -768, $zero                           ## L:2620 |      3 | vec16 still = load(ZERO, -768);
  lqv $v12, 0, -704, $zero                           ## L:2623 |      4 | vec16 output = load(ZERO, -704);
  vmudh $v29, $v16, $v12.e4                          ## L:2624 |   ***8 | VTEMP = ones:sint * output.X;
  vmadh $v11, $v23, $v12.e5                          ## L:2625 |      9 | kept = fogAmount:sint +* output.Y;
  lqv $v12, 0, 256, $zero                            ## L:2627 |      ^ | vec16 fogMode = load(ZERO, 0x100);
  luv $v09, 0, 0, $s5                                ## L:2629 |     10 | channel = load_vec_u8(minuends, 0);
  luv $v10, 0, 0, $sp                                ## L:2630 |     11 | subtrahend = load_vec_u8(subtrahends, 0);
  vsub $v09, $v09, $v10.v                            ## L:2603 |  ***15 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t6                                ## L:2604 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t9                                ## L:2605 |     16 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2607 |  ***20 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2608 |     21 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2609 |     22 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2610 |  ***26 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2611 |  ***30 | channel &= still.X;
  suv $v09, 0, 0, $t0                                ## L:2632 |  ***34 | store_vec_u8(channel, unfogged, 0);
  vmudm $v29, $v23, $v12.e0                          ## L:2633 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.x);
  vmacu $v09, $v09, $v11                             ## L:2634 |     35 | asm_op("vmacu", channel, channel, kept);
  vlt $v01, $v09, $v27.e3                            ## L:2635 |  ***39 | red = min(channel, numbers.w);
  lhu $t1, 3420($zero)                               ## L:2637 |      ^ | u16 greenAddend = load(ZERO, 0xD5C);
  luv $v09, 0, 8, $s5                                ## L:2638 |     40 | channel = load_vec_u8(minuends, 8);
  luv $v10, 0, 8, $sp                                ## L:2639 |     41 | subtrahend = load_vec_u8(subtrahends, 8);
  vsub $v09, $v09, $v10.v                            ## L:2603 |  ***45 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t7                                ## L:2604 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t1                                ## L:2605 |     46 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2607 |  ***50 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2608 |     51 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2609 |     52 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2610 |  ***56 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2611 |  ***60 | channel &= still.X;
  suv $v09, 0, 8, $t0                                ## L:2641 |  ***64 | store_vec_u8(channel, unfogged, 8);
  vmudm $v29, $v23, $v12.e1                          ## L:2642 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.y);
  vmacu $v09, $v09, $v11                             ## L:2643 |     65 | asm_op("vmacu", channel, channel, kept);
  vlt $v02, $v09, $v27.e3                            ## L:2644 |  ***69 | green = min(channel, numbers.w);
  lhu $t2, 3422($zero)                               ## L:2646 |      ^ | u16 blueAddend = load(ZERO, 0xD5E);
  luv $v09, 0, 16, $s5                               ## L:2647 |     70 | channel = load_vec_u8(minuends, 16);
  luv $v10, 0, 16, $sp                               ## L:2648 |     71 | subtrahend = load_vec_u8(subtrahends, 16);
  vsub $v09, $v09, $v10.v                            ## L:2603 |  ***75 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t8                                ## L:2604 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t2                                ## L:2605 |     76 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2607 |  ***80 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2608 |     81 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2609 |     82 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2610 |  ***86 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2611 |  ***90 | channel &= still.X;
  suv $v09, 0, 16, $t0                               ## L:2650 |  ***94 | store_vec_u8(channel, unfogged, 16);
  vmudm $v29, $v23, $v12.e2                          ## L:2651 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.z);
  vmacu $v09, $v09, $v11                             ## L:2652 |     95 | asm_op("vmacu", channel, channel, kept);
  vlt $v03, $v09, $v27.e3                            ## L:2653 |  ***99 | blue = min(channel, numbers.w);
TestChroma:
  lhu $t0, 3432($zero)                               ## L:2659 |      ^ | u16 slot = load(ZERO, 0xD68);
  lqv $v07, 0, -736, $zero                           ## L:2660 |      2 | vec16 key = load(ZERO, -736);
  luv $v08, 0, 0, $t0                                ## L:2661 |     *4 | vec16 misses = load_vec_u8(slot, 0);
  luv $v09, 0, 8, $t0                                ## L:2662 |      5 | vec16 greenMisses = load_vec_u8(slot, 8);
  luv $v10, 0, 16, $t0                               ## L:2663 |    **8 | vec16 blueMisses = load_vec_u8(slot, 16);
  vxor $v08, $v08, $v07.e2                           ## L:2664 |      ^ | misses ^= key.z;
  vxor $v09, $v09, $v07.e3                           ## L:2665 |      9 | greenMisses ^= key.w;
  vxor $v10, $v10, $v07.e4                           ## L:2666 |   **12 | blueMisses ^= key.X;
  vadd $v24, $v24, $v06.v                            ## L:2667 |     13 | chromaFailed:sint += alive;
  vor $v08, $v08, $v09.v                             ## L:2668 |     14 | misses |= greenMisses;
  vsub $v10, $v00, $v10.v                            ## L:2670 |    *16 | blueMisses:sint = VZERO - blueMisses;
  vne $v29, $v08, $v10                               ## L:2671 |  ***20 | alive = misses != blueMisses ? alive : VZERO;
  vmrg $v06, $v06, $v00                              ## L:2671 |     21 | alive = misses != blueMisses ? alive : VZERO;
  vsub $v24, $v24, $v06.v                            ## L:2672 |  ***25 | chromaFailed:sint -= alive;
CombineAlpha:
  lhu $t0, 3424($zero)                               ## L:2679 |      ^ | u16 minuend = load(ZERO, 0xD60);
  lhu $t1, 3426($zero)                               ## L:2680 |      2 | u16 subtrahend = load(ZERO, 0xD62);
  lhu $t2, 3428($zero)                               ## L:2681 |      3 | u16 factor = load(ZERO, 0xD64);
  lhu $t3, 3430($zero)                               ## L:2682 |      4 | u16 addend = load(ZERO, 0xD66);
  luv $v07, 0, 0, $t0                                ## L:2683 |      5 | vec16 channel = load_vec_u8(minuend, 0);
  luv $v08, 0, 0, $t1                                ## L:2684 |      6 | vec16 passing = load_vec_u8(subtrahend, 0);
  lqv $v09, 0, -704, $zero                           ## L:2685 |      7 | vec16 output = load(ZERO, -704);
  lqv $v10, 0, -768, $zero                           ## L:2686 |   **10 | vec16 still = load(ZERO, -768);
  vsub $v07, $v07, $v08.v                            ## L:2603 |      ^ | channel:sint -= subtrahend;
  luv $v11, 0, 0, $t2                                ## L:2604 |     11 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v12, 0, 0, $t3                                ## L:2605 |     12 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v12, $v16                             ## L:2607 |  ***16 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v07, $v11                             ## L:2608 |     17 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v07, $v07, $v09.e0                          ## L:2609 |     18 | asm_op("vmacu", channel, channel, word.x);
  vxor $v07, $v07, $v09.e1                           ## L:2610 |  ***22 | channel ^= word.y;
  vand $v07, $v07, $v10.e4                           ## L:2611 |  ***26 | channel &= still.X;
  vmudl $v04, $v07, $v26.e5                          ## L:2689 |  ***30 | asm_op("vmudl", alpha, channel, mode.Y);
  lhu $t0, 3434($zero)                               ## L:2691 |      ^ | minuend = load(ZERO, 0xD6A);
  luv $v08, 0, 0, $t0                                ## L:2692 |   **33 | passing = load_vec_u8(minuend, 0);
  vand $v08, $v08, $v09.e3                           ## L:2693 |  ***37 | passing &= output.w;
  veq $v29, $v08, $v09.e3                            ## L:2694 |  ***41 | passing = passing == output.w ? alive : VZERO;
  vmrg $v08, $v06, $v00                              ## L:2694 |     42 | passing = passing == output.w ? alive : VZERO;
  lqv $v11, 0, 288, $zero                            ## L:2695 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vsub $v07, $v04, $v11.e0                           ## L:2696 |  ***46 | channel:sint = alpha - alphaMode.x;
  vand $v07, $v07, $v27.e3                           ## L:2697 |  ***50 | channel &= numbers.w;
  vadd $v22, $v22, $v06.v                            ## L:2698 |     51 | alphaFailed:sint += alive;
  vlt $v29, $v07, $v11.e1                            ## L:2699 |   **54 | alive = channel < alphaMode.y ? passing : VZERO;
  vmrg $v06, $v08, $v00                              ## L:2699 |     55 | alive = channel < alphaMode.y ? passing : VZERO;
  vsub $v22, $v22, $v06.v                            ## L:2700 |  ***59 | alphaFailed:sint -= alive;
BlendAny:
  lqv $v11, 0, 272, $zero                            ## L:2748 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v12, 0, -720, $zero                           ## L:2749 |      2 | vec16 storedMode = load(ZERO, -720);
  ldv $v10, 0, 248, $s2                              ## L:2706 |      3 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v10, 8, 248, $s3                              ## L:2707 |      4 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v08, $v10, $v12.e0                           ## L:2708 |   ***8 | low = high & storedMode.x;
  vor $v08, $v08, $v12.e1                            ## L:2709 |  ***12 | low |= storedMode.y;
  vmudl $v10, $v10, $v12.e2                          ## L:2711 |     13 | asm_op("vmudl", high, high, storedMode.z);
  vmudh $v29, $v16, $v11.e0                          ## L:2751 |     14 | VTEMP = ones:sint * blend.x;
  vmadh $v29, $v04, $v11.e1                          ## L:2752 |     15 | VTEMP = alpha:sint +* blend.y;
  vmadh $v07, $v08, $v12.e4                          ## L:2753 |     16 | newWeight = oldWeight:sint +* storedMode.X;
  vmudh $v29, $v16, $v11.e4                          ## L:2754 |     17 | VTEMP = ones:sint * blend.X;
  vmadh $v29, $v04, $v11.e5                          ## L:2755 |     18 | VTEMP = alpha:sint +* blend.Y;
  vmadh $v08, $v08, $v12.e5                          ## L:2756 |     19 | oldWeight = oldWeight:sint +* storedMode.Y;
  vmudh $v29, $v16, $v12.e3                          ## L:2758 |     20 | VTEMP = ones:sint * storedMode.w;
  vmadh $v29, $v04, $v12.e6                          ## L:2759 |     21 | VTEMP = alpha:sint +* storedMode.Z;
  vmadh $v09, $v10, $v26.e5                          ## L:2760 |     22 | newHigh = oldHigh:sint +* mode.Y;
  vlt $v07, $v07, $v09                               ## L:2761 |  ***26 | newWeight = min(newWeight, newHigh);
  vmudh $v09, $v10, $v12.e4                          ## L:2762 |     27 | newHigh = oldHigh:sint * storedMode.X;
  vmudh $v10, $v10, $v12.e5                          ## L:2763 |     28 | oldHigh = oldHigh:sint * storedMode.Y;
  addiu $t0, $zero, 920                              ## L:2765 |      ^ | u32 slot = 0x398;
  ldv $v11, 0, -8, $s2                               ## L:2768 |     29 | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v11, 8, -8, $s3                               ## L:2769 |     30 | oldColor.XYZW = load(lowerRow, -8).xyzw;
  lqv $v13, 0, 16, $zero                             ## L:2771 |     31 | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 272, $zero                            ## L:2772 |  ***35 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e2                           ## L:2773 |      ^ | fogAmount = oldColor & more.z;
  vxor $v12, $v28, $v27.e3                           ## L:2774 |     36 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v27.e1                          ## L:2776 |   **39 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v14.e3                          ## L:2777 |     40 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 0, $t0                                ## L:2779 |      ^ | other = load_vec_u8(slot, 0);
  lqv $v14, 0, 272, $zero                            ## L:2721 |     41 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2722 |     42 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2723 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2724 |   **45 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2726 |     46 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2727 |     47 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v01, $v14.e6                          ## L:2728 |     48 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v01, $v13.v                           ## L:2730 |     49 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2731 |   **52 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2733 |     53 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2734 |   **56 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2735 |  ***60 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2736 |     61 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v01, $v09.v                           ## L:2737 |     62 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2738 |  ***66 | newPart = max(newPart, VZERO);
  vlt $v01, $v13, $v27.e3                            ## L:2739 |  ***70 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:2782 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 272, $zero                            ## L:2783 |  ***74 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e3                           ## L:2784 |      ^ | fogAmount = oldColor & more.w;
  vxor $v12, $v28, $v27.e3                           ## L:2785 |     75 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v13.e4                          ## L:2787 |   **78 | asm_op("vmudl", VTEMP, fogAmount, more.X);
  vmadl $v23, $v12, $v14.e7                          ## L:2788 |     79 | asm_op("vmadl", fogAmount, other, blend.W);
  luv $v12, 0, 8, $t0                                ## L:2790 |      ^ | other = load_vec_u8(slot, 8);
  lqv $v14, 0, 272, $zero                            ## L:2721 |     80 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2722 |     81 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2723 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2724 |   **84 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2726 |     85 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2727 |     86 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v02, $v14.e6                          ## L:2728 |     87 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v02, $v13.v                           ## L:2730 |     88 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2731 |   **91 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2733 |     92 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2734 |   **95 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2735 |  ***99 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2736 |    100 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v02, $v09.v                           ## L:2737 |    101 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2738 | ***105 | newPart = max(newPart, VZERO);
  vlt $v02, $v13, $v27.e3                            ## L:2739 | ***109 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 272, $zero                            ## L:2793 |      ^ | vec16 blend = load(ZERO, 0x110);
  vmudn $v23, $v11, $v27.e5                          ## L:2794 |    110 | fogAmount = oldColor * numbers.Y;
  vxor $v12, $v28, $v27.e3                           ## L:2795 |    111 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v27.e1                          ## L:2797 |  **114 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v13.e3                          ## L:2798 |    115 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 16, $t0                               ## L:2800 |      ^ | other = load_vec_u8(slot, 16);
  lqv $v14, 0, 272, $zero                            ## L:2721 |    116 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2722 |    117 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2723 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2724 |  **120 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2726 |    121 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2727 |    122 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v03, $v14.e6                          ## L:2728 |    123 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v03, $v13.v                           ## L:2730 |    124 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2731 |  **127 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2733 |    128 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2734 |  **131 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2735 | ***135 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2736 |    136 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v03, $v09.v                           ## L:2737 |    137 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2738 | ***141 | newPart = max(newPart, VZERO);
  vlt $v03, $v13, $v27.e3                            ## L:2739 | ***145 | channel = min(newPart, numbers.w);
AlphaToAux:
  lqv $v07, 0, -720, $zero                           ## L:2808 |      ^ | vec16 storedMode = load(ZERO, -720);
  lqv $v08, 0, -704, $zero                           ## L:2809 |      2 | vec16 output = load(ZERO, -704);
  ldv $v10, 0, 248, $s2                              ## L:2706 |      3 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v10, 8, 248, $s3                              ## L:2707 |      4 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v09, $v10, $v07.e0                           ## L:2708 |   ***8 | low = high & storedMode.x;
  vor $v09, $v09, $v07.e1                            ## L:2709 |  ***12 | low |= storedMode.y;
  vmudl $v10, $v10, $v07.e2                          ## L:2711 |     13 | asm_op("vmudl", high, high, storedMode.z);
  veq $v29, $v10, $v00                               ## L:2813 |  ***17 | low = high == VZERO ? low : numbers.w;
  vmrg $v09, $v09, $v27.e3                           ## L:2813 |     18 | low = high == VZERO ? low : numbers.w;
  vmudh $v29, $v04, $v08.e6                          ## L:2814 |     19 | VTEMP = alpha:sint * output.Z;
  vmadh $v09, $v09, $v08.e7                          ## L:2815 |   **22 | low = low:sint +* output.W;
  vlt $v05, $v09, $v27.e3                            ## L:2816 |  ***26 | depth = min(low, numbers.w);
WriteAlive:
  vmudm $v07, $v01, $v26.e5                          ## L:1892 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v27.e1                          ## L:1893 |      2 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v26.e2                          ## L:1894 |      3 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v07, $v26.e4                          ## L:1895 |     *5 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v07, $v02, $v26.e6                          ## L:1897 |      6 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v27.e1                          ## L:1898 |      7 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v26.e3                          ## L:1899 |      8 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v07, $v26.e4                          ## L:1900 |    *10 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v07, $v03, $v26.e5                          ## L:1902 |     11 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v27.e1                          ## L:1903 |     12 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v26.e2                          ## L:1904 |     13 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v07, $v26.e4                          ## L:1905 |    *15 | asm_op("vmacu", blue, topBits, mode.X);
  vmudn $v29, $v01, $v27.e5                          ## L:2825 |     16 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v27.e6                          ## L:2826 |     17 | VTEMP = green +* numbers.Z;
  vmadn $v08, $v03, $v16.v                           ## L:2827 |    *19 | color = blue +* ones;
  lqv $v09, 0, -752, $zero                           ## L:2828 |      ^ | vec16 depthMode = load(ZERO, -752);
  ldv $v07, 0, -8, $s2                               ## L:2829 |     20 | old.xyzw = load(upperRow, -8).xyzw;
  ldv $v07, 8, -8, $s3                               ## L:2830 |   **23 | old.XYZW = load(lowerRow, -8).xyzw;
  veq $v29, $v06, $v09.e7                            ## L:2831 |      ^ | color = alive == depthMode.W ? color : old;
  vmrg $v08, $v08, $v07                              ## L:2831 |  ***27 | color = alive == depthMode.W ? color : old;
  ldv $v07, 0, 248, $s2                              ## L:2832 |      ^ | old.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:2833 |     28 | old.XYZW = load(lowerRow, 248).xyzw;
  vne $v29, $v06, $v00                               ## L:2834 |      ^ | old = alive != VZERO ? depth : old;
  vmrg $v07, $v05, $v07                              ## L:2834 |  ***32 | old = alive != VZERO ? depth : old;
  vadd $v21, $v21, $v06.v                            ## L:2835 |  ***36 | written:sint += alive;
  sdv $v07, 0, 248, $s2                              ## L:2836 |      ^ | store(old.xyzw, upperRow, 248);
  sdv $v07, 8, 248, $s3                              ## L:2837 |     37 | store(old.XYZW, lowerRow, 248);
  sdv $v08, 0, -8, $s2                               ## L:2838 |     38 | store(color.xyzw, upperRow, -8);
  sdv $v08, 8, -8, $s3                               ## L:2839 |     39 | store(color.XYZW, lowerRow, -8);
  lqv $v10, 0, 608, $zero                            ## L:2841 |     40 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v11, 0, 624, $zero                            ## L:2842 |  ***44 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v17, $v17, $v10.v                           ## L:2843 |      ^ | shadeLow += stepLow;
  vadd $v29, $v18, $v11.v                            ## L:2844 |  ***48 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:2845 |     49 | shadeHigh = get_acc_low();
CountFailures:
  addiu $t0, $zero, 208                              ## L:2865 |      ^ | u32 total = 0x0D0;
  lqv $v07, 0, 0, $t0                                ## L:868  |      2 | vec16 low = load(total, 0);
  lqv $v08, 0, 16, $t0                               ## L:869  |   ***6 | vec16 high = load(total, 16);
  vaddc $v07, $v07, $v22.v                           ## L:870  |      ^ | low += count;
  vadd $v08, $v08, $v00.v                            ## L:871  |  ***10 | high:sint += VZERO;
  sqv $v07, 0, 0, $t0                                ## L:872  |      ^ | store(low, total, 0);
  sqv $v08, 0, 16, $t0                               ## L:873  |  ***14 | store(high, total, 16);
  addiu $t1, $zero, 832                              ## L:2867 |     15 | u32 scratch = 0x340;
  addiu $t0, $zero, 168                              ## L:2868 |     16 | total = 0x0A8;
  vadd $v07, $v24, $v24.q1                           ## L:2852 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2853 |  ***20 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2854 |  ***24 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2855 |  ***28 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2856 |     29 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2857 |     30 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2858 |   **33 | before += added;
  sw $t3, 0($t0)                                     ## L:2859 |     34 | store(before, total, 0);
  addiu $t1, $zero, 864                              ## L:2870 |     35 | scratch = 0x360;
  addiu $t0, $zero, 172                              ## L:2871 |     36 | total = 0x0AC;
  vadd $v07, $v25, $v25.q1                           ## L:2852 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2853 |  ***40 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2854 |  ***44 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2855 |  ***48 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2856 |     49 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2857 |     50 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2858 |   **53 | before += added;
  sw $t3, 0($t0)                                     ## L:2859 |     54 | store(before, total, 0);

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