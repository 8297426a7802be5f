// The start of every program. The host also defines GROUP_SIZE, NVIDIA_GENERATION and DEVICE_IS_CPU; see Device.h.

#ifdef cl_khr_fp64
#  pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

// ITK rounds after every multiplication, so a fused multiply-add would change results.
#pragma OPENCL FP_CONTRACT OFF

#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

// A kernel that is launched with Device::GroupSize() work-items a group.
#define GROUP_KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))

// Rounded as on the host, which OpenCL does not promise of / and sqrt on floats. Rounding twice, through double, is
// exact.
#if ROUNDS_FLOAT_DIVISION
#  define DIVIDE_FLOATS(a, b) ((float)(a) / (float)(b))
#  define SQRT_FLOAT(x) sqrt((float)(x))
#else
#  define DIVIDE_FLOATS(a, b) ((float)((double)(float)(a) / (double)(float)(b)))
#  define SQRT_FLOAT(x) ((float)sqrt((double)(float)(x)))
#endif
