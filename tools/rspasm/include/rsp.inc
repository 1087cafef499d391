# Names that RSP microcode shares with libdragon's header of the same name.
#ifndef RSP_INC
#define RSP_INC

#define ra2 sp

#define COP0_DMA_SPADDR $0
#define COP0_DMA_RAMADDR $1
#define COP0_DMA_READ $2
#define COP0_DMA_WRITE $3
#define COP0_SP_STATUS $4
#define COP0_DMA_FULL $5
#define COP0_DMA_BUSY $6
#define COP0_SEMAPHORE $7
#define COP0_DP_START $8
#define COP0_DP_END $9
#define COP0_DP_CURRENT $10
#define COP0_DP_STATUS $11
#define COP0_DP_CLOCK $12
#define COP0_DP_BUSY $13
#define COP0_DP_PIPE_BUSY $14
#define COP0_DP_TMEM_BUSY $15

#define COP2_CTRL_VCO $0
#define COP2_CTRL_VCC $1
#define COP2_CTRL_VCE $2

#define COP2_ACC_HI 8
#define COP2_ACC_MD 9
#define COP2_ACC_LO 10

#define SP_STATUS_HALTED (1 << 0)
#define SP_STATUS_BROKE (1 << 1)
#define SP_STATUS_DMA_BUSY (1 << 2)
#define SP_STATUS_DMA_FULL (1 << 3)
#define SP_STATUS_IO_FULL (1 << 4)
#define SP_STATUS_SSTEP (1 << 5)
#define SP_STATUS_INTR_BREAK (1 << 6)
#define SP_STATUS_SIG0 (1 << 7)
#define SP_STATUS_SIG1 (1 << 8)
#define SP_STATUS_SIG2 (1 << 9)
#define SP_STATUS_SIG3 (1 << 10)
#define SP_STATUS_SIG4 (1 << 11)
#define SP_STATUS_SIG5 (1 << 12)
#define SP_STATUS_SIG6 (1 << 13)
#define SP_STATUS_SIG7 (1 << 14)

#define SP_WSTATUS_CLEAR_HALT (1 << 0)
#define SP_WSTATUS_SET_HALT (1 << 1)
#define SP_WSTATUS_CLEAR_BROKE (1 << 2)
#define SP_WSTATUS_CLEAR_INTR (1 << 3)
#define SP_WSTATUS_SET_INTR (1 << 4)
#define SP_WSTATUS_CLEAR_SSTEP (1 << 5)
#define SP_WSTATUS_SET_SSTEP (1 << 6)
#define SP_WSTATUS_CLEAR_INTR_BREAK (1 << 7)
#define SP_WSTATUS_SET_INTR_BREAK (1 << 8)
#define SP_WSTATUS_CLEAR_SIG0 (1 << 9)
#define SP_WSTATUS_SET_SIG0 (1 << 10)
#define SP_WSTATUS_CLEAR_SIG1 (1 << 11)
#define SP_WSTATUS_SET_SIG1 (1 << 12)
#define SP_WSTATUS_CLEAR_SIG2 (1 << 13)
#define SP_WSTATUS_SET_SIG2 (1 << 14)
#define SP_WSTATUS_CLEAR_SIG3 (1 << 15)
#define SP_WSTATUS_SET_SIG3 (1 << 16)
#define SP_WSTATUS_CLEAR_SIG4 (1 << 17)
#define SP_WSTATUS_SET_SIG4 (1 << 18)
#define SP_WSTATUS_CLEAR_SIG5 (1 << 19)
#define SP_WSTATUS_SET_SIG5 (1 << 20)
#define SP_WSTATUS_CLEAR_SIG6 (1 << 21)
#define SP_WSTATUS_SET_SIG6 (1 << 22)
#define SP_WSTATUS_CLEAR_SIG7 (1 << 23)
#define SP_WSTATUS_SET_SIG7 (1 << 24)

#define DMA_SIZE(width, height) (((width) - 1) | (((height) - 1) << 12))
#define DMA_SIZE3(width, height, pitch) (DMA_SIZE(width, height) | (((pitch) - (width)) << 20))

# DMAExec's t2: the sign is the direction, the low bits are the status flags to wait for.
#define DMA_IN_ASYNC 0
#define DMA_OUT_ASYNC 0xFFFF8000
#define DMA_IN (DMA_IN_ASYNC | SP_STATUS_DMA_BUSY | SP_STATUS_DMA_FULL)
#define DMA_OUT (DMA_OUT_ASYNC | SP_STATUS_DMA_BUSY | SP_STATUS_DMA_FULL)

# What RSPL expects in $v30.
.macro vsll_data
    .align 4
V_SHIFT: .half 1 << 7, 1 << 6, 1 << 5, 1 << 4, 1 << 3, 1 << 2, 1 << 1, 1
.endm

# What RSPL expects in $v31.
.macro vsll8_data
    .align 4
V_SHIFT8: .half 1 << 15, 1 << 14, 1 << 13, 1 << 12, 1 << 11, 1 << 10, 1 << 9, 1 << 8
.endm

#endif
