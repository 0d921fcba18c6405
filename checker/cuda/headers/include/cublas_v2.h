// The common part of cuBLAS.
#pragma once
#define CUBLAS_API_H_ // Programs test for it.

#include <cuComplex.h>
#include <library_types.h>

typedef enum {
  CUBLAS_STATUS_SUCCESS = 0,
  CUBLAS_STATUS_NOT_INITIALIZED = 1,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH = 8,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR = 14,
  CUBLAS_STATUS_NOT_SUPPORTED = 15,
  CUBLAS_STATUS_LICENSE_ERROR = 16,
} cublasStatus_t;

typedef enum {
  CUBLAS_OP_N = 0,
  CUBLAS_OP_T = 1,
  CUBLAS_OP_C = 2,
  CUBLAS_OP_HERMITAN = 2,
  CUBLAS_OP_CONJG = 3,
} cublasOperation_t;

typedef enum {
  CUBLAS_FILL_MODE_LOWER = 0,
  CUBLAS_FILL_MODE_UPPER = 1,
  CUBLAS_FILL_MODE_FULL = 2,
} cublasFillMode_t;

typedef enum {
  CUBLAS_SIDE_LEFT = 0,
  CUBLAS_SIDE_RIGHT = 1,
} cublasSideMode_t;

typedef enum {
  CUBLAS_DIAG_NON_UNIT = 0,
  CUBLAS_DIAG_UNIT = 1,
} cublasDiagType_t;

typedef enum {
  CUBLAS_POINTER_MODE_HOST = 0,
  CUBLAS_POINTER_MODE_DEVICE = 1,
} cublasPointerMode_t;

typedef struct cublasContext *cublasHandle_t;

#define __TT_BLAS(_Letter, _Index, _Tp)                                        \
  cublasStatus_t cublas##_Letter##axpy(cublasHandle_t, int, const _Tp *,       \
                                       const _Tp *, int, _Tp *, int);          \
  cublasStatus_t cublas##_Letter##scal(cublasHandle_t, int, const _Tp *,       \
                                       _Tp *, int);                            \
  cublasStatus_t cublas##_Letter##copy(cublasHandle_t, int, const _Tp *, int,  \
                                       _Tp *, int);                            \
  cublasStatus_t cublas##_Letter##dot(cublasHandle_t, int, const _Tp *, int,   \
                                      const _Tp *, int, _Tp *);                \
  cublasStatus_t cublas##_Letter##nrm2(cublasHandle_t, int, const _Tp *, int,  \
                                       _Tp *);                                 \
  cublasStatus_t cublas##_Letter##asum(cublasHandle_t, int, const _Tp *, int,  \
                                       _Tp *);                                 \
  cublasStatus_t cublas##_Index##amax(cublasHandle_t, int, const _Tp *, int,   \
                                      int *);                                  \
  cublasStatus_t cublas##_Letter##gemv(                                        \
      cublasHandle_t, cublasOperation_t, int, int, const _Tp *, const _Tp *,   \
      int, const _Tp *, int, const _Tp *, _Tp *, int);                         \
  cublasStatus_t cublas##_Letter##gemm(                                        \
      cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,     \
      const _Tp *, const _Tp *, int, const _Tp *, int, const _Tp *, _Tp *,     \
      int);

__TT_BEGIN_C
cublasStatus_t cublasCreate(cublasHandle_t *);
cublasStatus_t cublasDestroy(cublasHandle_t);
cublasStatus_t cublasSetStream(cublasHandle_t, cudaStream_t);
cublasStatus_t cublasSetPointerMode(cublasHandle_t, cublasPointerMode_t);
cublasStatus_t cublasSetVector(int, int, const void *, int, void *, int);
cublasStatus_t cublasGetVector(int, int, const void *, int, void *, int);
cublasStatus_t cublasSetMatrix(int, int, int, const void *, int, void *, int);
cublasStatus_t cublasGetMatrix(int, int, int, const void *, int, void *, int);
__TT_BLAS(S, Is, float)
__TT_BLAS(D, Id, double)
__TT_END_C
