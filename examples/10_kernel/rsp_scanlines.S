## rspasm stamp: source=1871f89f assembly=5232acac
## Auto-generated file, transpiled with RSPL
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
    RSPQ_DefineCommand Scanlines, 16
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

.bss
  TEMP_STATE_MEM_START:
    .align 4
    ROW: .ds.b 1280
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

Scanlines:
  addiu $at, $zero, 31710                            ## L:15   |      ^ | masks.x = 0x7BDE;
  mtc2 $at, $v28.e0                                  ## L:15   |      2 | masks.x = 0x7BDE;
  vmov $v28.e1, $v30.e7                              ## L:16   |      3 | masks.y = 1;
  LABEL_Scanlines_0001:
  or $t0, $zero, $a1                                 ## L:19   |      ^ | u32<$t0> size = bytes;
  addiu $t0, $t0, -1                                 ## L:20   |      4 | dma_in(ROW, address, size);
  ori $s4, $zero, %lo(ROW)                           ## L:20   |      5 | dma_in(ROW, address, size);
  addiu $t2, $zero, 12                               ## L:20   |      6 | dma_in(ROW, address, size);
  jal DMAExec                                        ## L:20   |      7 | dma_in(ROW, address, size); ## Args: $t0, $t1, $s0, $s4, $t2
  or $s0, $zero, $a0                                 ## L:20   |     *9 | dma_in(ROW, address, size);
  ori $t5, $zero, %lo(ROW)                           ## L:21   |     10 | u32<$t5> cursor = ROW;
  addu $t6, $t5, $a1                                 ## L:22   |     11 | u32<$t6> end = cursor + bytes;
  LABEL_Scanlines_0003:
  lqv $v27, 0, 0, $t5                                ## L:24   |     12 | vec16 pixels = load(cursor);
  vmudl $v27, $v27, $v31.e0                          ## L:25   |  ***16 | pixels >>>= 1;
  vand $v27, $v27, $v28.e0                           ## L:26   |  ***20 | pixels &= masks.x;
  vor $v27, $v27, $v28.e1                            ## L:27   |  ***24 | pixels |= masks.y;
  sqv $v27, 0, 0, $t5                                ## L:28   |  ***28 | store(pixels, cursor);
  addiu $t5, $t5, 16                                 ## L:29   |     29 | cursor += 16;
  bne $t5, $t6, LABEL_Scanlines_0003                 ## L:29   |     30 | cursor += 16;
  nop                                                ## L:29   |    *32 | cursor += 16;
  LABEL_Scanlines_0004:
  or $t0, $zero, $a1                                 ## L:31   |     33 | size = bytes;
  addiu $t0, $t0, -1                                 ## L:32   |     34 | dma_out(ROW, address, size);
  ori $s4, $zero, %lo(ROW)                           ## L:32   |     35 | dma_out(ROW, address, size);
  addiu $t2, $zero, -32756                           ## L:32   |     36 | dma_out(ROW, address, size);
  jal DMAExec                                        ## L:32   |     37 | dma_out(ROW, address, size); ## Args: $t0, $t1, $s0, $s4, $t2
  or $s0, $zero, $a0                                 ## L:32   |    *39 | dma_out(ROW, address, size);
  addiu $a3, $a3, 65535                              ## L:34   |     40 | rows -= 1;
  bne $a3, $zero, LABEL_Scanlines_0001               ## L:34   |     41 | rows -= 1;
  addu $a0, $a0, $a2                                 ## L:33   |    *43 | address += pitch;
  LABEL_Scanlines_0002:
  j RSPQ_Loop                                        ## L:35   |     44 | } while(rows != 0)
  nop                                                ## L:35   |    *46 | } while(rows != 0)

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