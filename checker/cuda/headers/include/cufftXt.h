// cuFFT's plans for any element type, its callbacks, and several devices.
#pragma once
#define _CUFFTXT_H_ // Programs test for it.

#include <cufft.h>

typedef enum cufftXtSubFormat_t {
  CUFFT_XT_FORMAT_INPUT,
  CUFFT_XT_FORMAT_OUTPUT,
  CUFFT_XT_FORMAT_INPLACE,
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED,
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
  CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
  CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT,
  CUFFT_FORMAT_UNDEFINED,
} cufftXtSubFormat;

typedef enum cufftXtCopyType_t {
  CUFFT_COPY_HOST_TO_DEVICE,
  CUFFT_COPY_DEVICE_TO_HOST,
  CUFFT_COPY_DEVICE_TO_DEVICE,
  CUFFT_COPY_UNDEFINED,
} cufftXtCopyType;

typedef enum cufftXtWorkAreaPolicy_t {
  CUFFT_WORKAREA_MINIMAL,
  CUFFT_WORKAREA_USER,
  CUFFT_WORKAREA_PERFORMANCE,
} cufftXtWorkAreaPolicy;

typedef enum cufftXtCallbackType_t {
  CUFFT_CB_LD_COMPLEX,
  CUFFT_CB_LD_COMPLEX_DOUBLE,
  CUFFT_CB_LD_REAL,
  CUFFT_CB_LD_REAL_DOUBLE,
  CUFFT_CB_ST_COMPLEX,
  CUFFT_CB_ST_COMPLEX_DOUBLE,
  CUFFT_CB_ST_REAL,
  CUFFT_CB_ST_REAL_DOUBLE,
  CUFFT_CB_UNDEFINED,
} cufftXtCallbackType;

#define __TT_FFT_CALLBACKS(_Letter, _Tp)                                       \
  typedef _Tp (*cufftCallbackLoad##_Letter)(void *, size_t, void *, void *);   \
  typedef void (*cufftCallbackStore##_Letter)(void *, size_t, _Tp, void *,     \
                                              void *);
__TT_FFT_CALLBACKS(C, cufftComplex)
__TT_FFT_CALLBACKS(Z, cufftDoubleComplex)
__TT_FFT_CALLBACKS(R, cufftReal)
__TT_FFT_CALLBACKS(D, cufftDoubleReal)

#define MAX_CUDA_DESCRIPTOR_GPUS 64
typedef struct cudaXtDesc_t {
  int version, nGPUs, GPUs[MAX_CUDA_DESCRIPTOR_GPUS];
  void *data[MAX_CUDA_DESCRIPTOR_GPUS];
  size_t size[MAX_CUDA_DESCRIPTOR_GPUS];
  void *cudaXtState;
} cudaXtDesc;
typedef struct cudaLibXtDesc_t {
  int version;
  cudaXtDesc *descriptor;
  int library, subFormat;
  void *libDescriptor;
} cudaLibXtDesc;

#define __TT_FFT_LAYOUT long long *, long long, long long, cudaDataType
__TT_BEGIN_C
cufftResult cufftXtMakePlanMany(cufftHandle, int, long long *, __TT_FFT_LAYOUT,
                                __TT_FFT_LAYOUT, long long, size_t *,
                                cudaDataType);
cufftResult cufftXtGetSizeMany(cufftHandle, int, long long *, __TT_FFT_LAYOUT,
                               __TT_FFT_LAYOUT, long long, size_t *,
                               cudaDataType);
cufftResult cufftXtExec(cufftHandle, void *, void *, int);
cufftResult cufftXtSetCallback(cufftHandle, void **, cufftXtCallbackType,
                               void **);
cufftResult cufftXtClearCallback(cufftHandle, cufftXtCallbackType);
cufftResult cufftXtSetCallbackSharedSize(cufftHandle, cufftXtCallbackType,
                                         size_t);
cufftResult cufftXtSetGPUs(cufftHandle, int, int *);
cufftResult cufftXtSetWorkArea(cufftHandle, void **);
cufftResult cufftXtSetWorkAreaPolicy(cufftHandle, cufftXtWorkAreaPolicy,
                                     size_t *);
cufftResult cufftXtMalloc(cufftHandle, cudaLibXtDesc **, cufftXtSubFormat);
cufftResult cufftXtFree(cudaLibXtDesc *);
cufftResult cufftXtMemcpy(cufftHandle, void *, void *, cufftXtCopyType);
#define __TT_FFT_ENDS cufftHandle, cudaLibXtDesc *, cudaLibXtDesc *
cufftResult cufftXtExecDescriptor(__TT_FFT_ENDS, int),
    cufftXtExecDescriptorC2C(__TT_FFT_ENDS, int),
    cufftXtExecDescriptorZ2Z(__TT_FFT_ENDS, int),
    cufftXtExecDescriptorR2C(__TT_FFT_ENDS),
    cufftXtExecDescriptorC2R(__TT_FFT_ENDS),
    cufftXtExecDescriptorD2Z(__TT_FFT_ENDS),
    cufftXtExecDescriptorZ2D(__TT_FFT_ENDS);
__TT_END_C
