// The rest of cuBLAS. Written by scripts/list-cuda-declarations.
#pragma once

#include <cublas_v2.h>
#include "runtime.h"

typedef struct __half __half;
typedef struct __nv_bfloat16 __nv_bfloat16;

typedef enum {
  CUBLAS_ATOMICS_NOT_ALLOWED = 0,
  CUBLAS_ATOMICS_ALLOWED = 1,
} cublasAtomicsMode_t;
typedef enum {
  CUBLAS_GEMM_DFALT = -1,
  CUBLAS_GEMM_DEFAULT = -1,
  CUBLAS_GEMM_ALGO0 = 0,
  CUBLAS_GEMM_ALGO1 = 1,
  CUBLAS_GEMM_ALGO2 = 2,
  CUBLAS_GEMM_ALGO3 = 3,
  CUBLAS_GEMM_ALGO4 = 4,
  CUBLAS_GEMM_ALGO5 = 5,
  CUBLAS_GEMM_ALGO6 = 6,
  CUBLAS_GEMM_ALGO7 = 7,
  CUBLAS_GEMM_ALGO8 = 8,
  CUBLAS_GEMM_ALGO9 = 9,
  CUBLAS_GEMM_ALGO10 = 10,
  CUBLAS_GEMM_ALGO11 = 11,
  CUBLAS_GEMM_ALGO12 = 12,
  CUBLAS_GEMM_ALGO13 = 13,
  CUBLAS_GEMM_ALGO14 = 14,
  CUBLAS_GEMM_ALGO15 = 15,
  CUBLAS_GEMM_ALGO16 = 16,
  CUBLAS_GEMM_ALGO17 = 17,
  CUBLAS_GEMM_ALGO18 = 18,
  CUBLAS_GEMM_ALGO19 = 19,
  CUBLAS_GEMM_ALGO20 = 20,
  CUBLAS_GEMM_ALGO21 = 21,
  CUBLAS_GEMM_ALGO22 = 22,
  CUBLAS_GEMM_ALGO23 = 23,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
  CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
  CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
  CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
  CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
  CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
  CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
  CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
  CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
  CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
  CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
  CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
  CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
  CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
  CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
  CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
  CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
  CUBLAS_GEMM_AUTOTUNE = 999,
} cublasGemmAlgo_t;
typedef enum {
  CUBLAS_DEFAULT_MATH = 0,
  CUBLAS_TENSOR_OP_MATH = 1,
  CUBLAS_PEDANTIC_MATH = 2,
  CUBLAS_TF32_TENSOR_OP_MATH = 3,
  CUBLAS_FP32_EMULATED_BF16X9_MATH = 4,
  CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} cublasMath_t;
typedef cudaDataType cublasDataType_t;
typedef enum {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC = 65,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC = 69,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_64F_PEDANTIC = 71,
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32I_PEDANTIC = 73,
} cublasComputeType_t;
typedef enum {
  CUBLAS_EMULATION_STRATEGY_DEFAULT = 0,
  CUBLAS_EMULATION_STRATEGY_PERFORMANT = 1,
  CUBLAS_EMULATION_STRATEGY_EAGER = 2,
} cublasEmulationStrategy_t;
typedef void (*cublasLogCallback)(const char *);

__TT_BEGIN_C
cublasStatus_t cublasGetVersion(cublasHandle_t, int *);
cublasStatus_t cublasGetProperty(libraryPropertyType, int *);
size_t cublasGetCudartVersion(void);
cublasStatus_t cublasSetWorkspace(cublasHandle_t, void *, size_t);
cublasStatus_t cublasGetStream(cublasHandle_t, cudaStream_t *);
cublasStatus_t cublasGetPointerMode(cublasHandle_t, cublasPointerMode_t *);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t, cublasAtomicsMode_t *);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t, cublasAtomicsMode_t);
cublasStatus_t cublasGetMathMode(cublasHandle_t, cublasMath_t *);
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t);
cublasStatus_t cublasGetSmCountTarget(cublasHandle_t, int *);
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t, int);
cublasStatus_t cublasGetEmulationStrategy(cublasHandle_t,
                                          cublasEmulationStrategy_t *);
cublasStatus_t cublasSetEmulationStrategy(cublasHandle_t,
                                          cublasEmulationStrategy_t);
cublasStatus_t
cublasGetEmulationSpecialValuesSupport(cublasHandle_t,
                                       cudaEmulationSpecialValuesSupport *);
cublasStatus_t
    cublasSetEmulationSpecialValuesSupport(cublasHandle_t,
                                           cudaEmulationSpecialValuesSupport);
cublasStatus_t
cublasGetFixedPointEmulationMantissaControl(cublasHandle_t,
                                            cudaEmulationMantissaControl *);
cublasStatus_t
    cublasSetFixedPointEmulationMantissaControl(cublasHandle_t,
                                                cudaEmulationMantissaControl);
cublasStatus_t cublasGetFixedPointEmulationMaxMantissaBitCount(cublasHandle_t,
                                                               int *);
cublasStatus_t cublasSetFixedPointEmulationMaxMantissaBitCount(cublasHandle_t,
                                                               int);
cublasStatus_t cublasGetFixedPointEmulationMantissaBitOffset(cublasHandle_t,
                                                             int *);
cublasStatus_t cublasSetFixedPointEmulationMantissaBitOffset(cublasHandle_t,
                                                             int);
cublasStatus_t
cublasGetFixedPointEmulationMantissaBitCountPointer(cublasHandle_t, int **);
cublasStatus_t
cublasSetFixedPointEmulationMantissaBitCountPointer(cublasHandle_t, int *);
const char *cublasGetStatusName(cublasStatus_t);
const char *cublasGetStatusString(cublasStatus_t);
cublasStatus_t cublasLoggerConfigure(int, int, int, const char *);
cublasStatus_t cublasSetLoggerCallback(cublasLogCallback);
cublasStatus_t cublasGetLoggerCallback(cublasLogCallback *);
cublasStatus_t cublasSetVectorAsync(int, int, const void *, int, void *, int,
                                    cudaStream_t);
cublasStatus_t cublasGetVectorAsync(int, int, const void *, int, void *, int,
                                    cudaStream_t);
cublasStatus_t cublasSetMatrixAsync(int, int, int, const void *, int, void *,
                                    int, cudaStream_t);
cublasStatus_t cublasGetMatrixAsync(int, int, int, const void *, int, void *,
                                    int, cudaStream_t);
void cublasXerbla(const char *, int);
cublasStatus_t cublasNrm2Ex(cublasHandle_t, int, const void *, cudaDataType,
                            int, void *, cudaDataType, cudaDataType);
cublasStatus_t cublasScnrm2(cublasHandle_t, int, const cuComplex *, int,
                            float *);
cublasStatus_t cublasDznrm2(cublasHandle_t, int, const cuDoubleComplex *, int,
                            double *);
cublasStatus_t cublasDotEx(cublasHandle_t, int, const void *, cudaDataType, int,
                           const void *, cudaDataType, int, void *,
                           cudaDataType, cudaDataType);
cublasStatus_t cublasDotcEx(cublasHandle_t, int, const void *, cudaDataType,
                            int, const void *, cudaDataType, int, void *,
                            cudaDataType, cudaDataType);
cublasStatus_t cublasCdotu(cublasHandle_t, int, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *);
cublasStatus_t cublasCdotc(cublasHandle_t, int, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *);
cublasStatus_t cublasZdotu(cublasHandle_t, int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int, cuDoubleComplex *);
cublasStatus_t cublasZdotc(cublasHandle_t, int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int, cuDoubleComplex *);
cublasStatus_t cublasScalEx(cublasHandle_t, int, const void *, cudaDataType,
                            void *, cudaDataType, int, cudaDataType);
cublasStatus_t cublasCscal(cublasHandle_t, int, const cuComplex *, cuComplex *,
                           int);
cublasStatus_t cublasCsscal(cublasHandle_t, int, const float *, cuComplex *,
                            int);
cublasStatus_t cublasZscal(cublasHandle_t, int, const cuDoubleComplex *,
                           cuDoubleComplex *, int);
cublasStatus_t cublasZdscal(cublasHandle_t, int, const double *,
                            cuDoubleComplex *, int);
cublasStatus_t cublasAxpyEx(cublasHandle_t, int, const void *, cudaDataType,
                            const void *, cudaDataType, int, void *,
                            cudaDataType, int, cudaDataType);
cublasStatus_t cublasCaxpy(cublasHandle_t, int, const cuComplex *,
                           const cuComplex *, int, cuComplex *, int);
cublasStatus_t cublasZaxpy(cublasHandle_t, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasCopyEx(cublasHandle_t, int, const void *, cudaDataType,
                            int, void *, cudaDataType, int);
cublasStatus_t cublasCcopy(cublasHandle_t, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZcopy(cublasHandle_t, int, const cuDoubleComplex *, int,
                           cuDoubleComplex *, int);
cublasStatus_t cublasSswap(cublasHandle_t, int, float *, int, float *, int);
cublasStatus_t cublasDswap(cublasHandle_t, int, double *, int, double *, int);
cublasStatus_t cublasCswap(cublasHandle_t, int, cuComplex *, int, cuComplex *,
                           int);
cublasStatus_t cublasZswap(cublasHandle_t, int, cuDoubleComplex *, int,
                           cuDoubleComplex *, int);
cublasStatus_t cublasSwapEx(cublasHandle_t, int, void *, cudaDataType, int,
                            void *, cudaDataType, int);
cublasStatus_t cublasIcamax(cublasHandle_t, int, const cuComplex *, int, int *);
cublasStatus_t cublasIzamax(cublasHandle_t, int, const cuDoubleComplex *, int,
                            int *);
cublasStatus_t cublasIamaxEx(cublasHandle_t, int, const void *, cudaDataType,
                             int, int *);
cublasStatus_t cublasIsamin(cublasHandle_t, int, const float *, int, int *);
cublasStatus_t cublasIdamin(cublasHandle_t, int, const double *, int, int *);
cublasStatus_t cublasIcamin(cublasHandle_t, int, const cuComplex *, int, int *);
cublasStatus_t cublasIzamin(cublasHandle_t, int, const cuDoubleComplex *, int,
                            int *);
cublasStatus_t cublasIaminEx(cublasHandle_t, int, const void *, cudaDataType,
                             int, int *);
cublasStatus_t cublasAsumEx(cublasHandle_t, int, const void *, cudaDataType,
                            int, void *, cudaDataType, cudaDataType);
cublasStatus_t cublasScasum(cublasHandle_t, int, const cuComplex *, int,
                            float *);
cublasStatus_t cublasDzasum(cublasHandle_t, int, const cuDoubleComplex *, int,
                            double *);
cublasStatus_t cublasSrot(cublasHandle_t, int, float *, int, float *, int,
                          const float *, const float *);
cublasStatus_t cublasDrot(cublasHandle_t, int, double *, int, double *, int,
                          const double *, const double *);
cublasStatus_t cublasCrot(cublasHandle_t, int, cuComplex *, int, cuComplex *,
                          int, const float *, const cuComplex *);
cublasStatus_t cublasCsrot(cublasHandle_t, int, cuComplex *, int, cuComplex *,
                           int, const float *, const float *);
cublasStatus_t cublasZrot(cublasHandle_t, int, cuDoubleComplex *, int,
                          cuDoubleComplex *, int, const double *,
                          const cuDoubleComplex *);
cublasStatus_t cublasZdrot(cublasHandle_t, int, cuDoubleComplex *, int,
                           cuDoubleComplex *, int, const double *,
                           const double *);
cublasStatus_t cublasRotEx(cublasHandle_t, int, void *, cudaDataType, int,
                           void *, cudaDataType, int, const void *,
                           const void *, cudaDataType, cudaDataType);
cublasStatus_t cublasSrotg(cublasHandle_t, float *, float *, float *, float *);
cublasStatus_t cublasDrotg(cublasHandle_t, double *, double *, double *,
                           double *);
cublasStatus_t cublasCrotg(cublasHandle_t, cuComplex *, cuComplex *, float *,
                           cuComplex *);
cublasStatus_t cublasZrotg(cublasHandle_t, cuDoubleComplex *, cuDoubleComplex *,
                           double *, cuDoubleComplex *);
cublasStatus_t cublasRotgEx(cublasHandle_t, void *, void *, cudaDataType,
                            void *, void *, cudaDataType, cudaDataType);
cublasStatus_t cublasSrotm(cublasHandle_t, int, float *, int, float *, int,
                           const float *);
cublasStatus_t cublasDrotm(cublasHandle_t, int, double *, int, double *, int,
                           const double *);
cublasStatus_t cublasRotmEx(cublasHandle_t, int, void *, cudaDataType, int,
                            void *, cudaDataType, int, const void *,
                            cudaDataType, cudaDataType);
cublasStatus_t cublasSrotmg(cublasHandle_t, float *, float *, float *,
                            const float *, float *);
cublasStatus_t cublasDrotmg(cublasHandle_t, double *, double *, double *,
                            const double *, double *);
cublasStatus_t cublasRotmgEx(cublasHandle_t, void *, cudaDataType, void *,
                             cudaDataType, void *, cudaDataType, const void *,
                             cudaDataType, void *, cudaDataType, cudaDataType);
cublasStatus_t cublasCgemv(cublasHandle_t, cublasOperation_t, int, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZgemv(cublasHandle_t, cublasOperation_t, int, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasSgbmv(cublasHandle_t, cublasOperation_t, int, int, int,
                           int, const float *, const float *, int,
                           const float *, int, const float *, float *, int);
cublasStatus_t cublasDgbmv(cublasHandle_t, cublasOperation_t, int, int, int,
                           int, const double *, const double *, int,
                           const double *, int, const double *, double *, int);
cublasStatus_t cublasCgbmv(cublasHandle_t, cublasOperation_t, int, int, int,
                           int, const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZgbmv(cublasHandle_t, cublasOperation_t, int, int, int,
                           int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasStrmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const float *, int, float *,
                           int);
cublasStatus_t cublasDtrmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const double *, int, double *,
                           int);
cublasStatus_t cublasCtrmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZtrmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuDoubleComplex *, int,
                           cuDoubleComplex *, int);
cublasStatus_t cublasStbmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const float *, int,
                           float *, int);
cublasStatus_t cublasDtbmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const double *, int,
                           double *, int);
cublasStatus_t cublasCtbmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZtbmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const cuDoubleComplex *,
                           int, cuDoubleComplex *, int);
cublasStatus_t cublasStpmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const float *, float *, int);
cublasStatus_t cublasDtpmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const double *, double *,
                           int);
cublasStatus_t cublasCtpmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZtpmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuDoubleComplex *,
                           cuDoubleComplex *, int);
cublasStatus_t cublasStrsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const float *, int, float *,
                           int);
cublasStatus_t cublasDtrsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const double *, int, double *,
                           int);
cublasStatus_t cublasCtrsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZtrsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuDoubleComplex *, int,
                           cuDoubleComplex *, int);
cublasStatus_t cublasStpsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const float *, float *, int);
cublasStatus_t cublasDtpsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const double *, double *,
                           int);
cublasStatus_t cublasCtpsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZtpsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, const cuDoubleComplex *,
                           cuDoubleComplex *, int);
cublasStatus_t cublasStbsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const float *, int,
                           float *, int);
cublasStatus_t cublasDtbsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const double *, int,
                           double *, int);
cublasStatus_t cublasCtbsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZtbsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           cublasDiagType_t, int, int, const cuDoubleComplex *,
                           int, cuDoubleComplex *, int);
cublasStatus_t cublasSsymv(cublasHandle_t, cublasFillMode_t, int, const float *,
                           const float *, int, const float *, int,
                           const float *, float *, int);
cublasStatus_t cublasDsymv(cublasHandle_t, cublasFillMode_t, int,
                           const double *, const double *, int, const double *,
                           int, const double *, double *, int);
cublasStatus_t cublasCsymv(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZsymv(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasChemv(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZhemv(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasSsbmv(cublasHandle_t, cublasFillMode_t, int, int,
                           const float *, const float *, int, const float *,
                           int, const float *, float *, int);
cublasStatus_t cublasDsbmv(cublasHandle_t, cublasFillMode_t, int, int,
                           const double *, const double *, int, const double *,
                           int, const double *, double *, int);
cublasStatus_t cublasChbmv(cublasHandle_t, cublasFillMode_t, int, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZhbmv(cublasHandle_t, cublasFillMode_t, int, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasSspmv(cublasHandle_t, cublasFillMode_t, int, const float *,
                           const float *, const float *, int, const float *,
                           float *, int);
cublasStatus_t cublasDspmv(cublasHandle_t, cublasFillMode_t, int,
                           const double *, const double *, const double *, int,
                           const double *, double *, int);
cublasStatus_t cublasChpmv(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZhpmv(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasSger(cublasHandle_t, int, int, const float *,
                          const float *, int, const float *, int, float *, int);
cublasStatus_t cublasDger(cublasHandle_t, int, int, const double *,
                          const double *, int, const double *, int, double *,
                          int);
cublasStatus_t cublasCgeru(cublasHandle_t, int, int, const cuComplex *,
                           const cuComplex *, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasCgerc(cublasHandle_t, int, int, const cuComplex *,
                           const cuComplex *, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZgeru(cublasHandle_t, int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasZgerc(cublasHandle_t, int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasSsyr(cublasHandle_t, cublasFillMode_t, int, const float *,
                          const float *, int, float *, int);
cublasStatus_t cublasDsyr(cublasHandle_t, cublasFillMode_t, int, const double *,
                          const double *, int, double *, int);
cublasStatus_t cublasCsyr(cublasHandle_t, cublasFillMode_t, int,
                          const cuComplex *, const cuComplex *, int,
                          cuComplex *, int);
cublasStatus_t cublasZsyr(cublasHandle_t, cublasFillMode_t, int,
                          const cuDoubleComplex *, const cuDoubleComplex *, int,
                          cuDoubleComplex *, int);
cublasStatus_t cublasCher(cublasHandle_t, cublasFillMode_t, int, const float *,
                          const cuComplex *, int, cuComplex *, int);
cublasStatus_t cublasZher(cublasHandle_t, cublasFillMode_t, int, const double *,
                          const cuDoubleComplex *, int, cuDoubleComplex *, int);
cublasStatus_t cublasSspr(cublasHandle_t, cublasFillMode_t, int, const float *,
                          const float *, int, float *);
cublasStatus_t cublasDspr(cublasHandle_t, cublasFillMode_t, int, const double *,
                          const double *, int, double *);
cublasStatus_t cublasChpr(cublasHandle_t, cublasFillMode_t, int, const float *,
                          const cuComplex *, int, cuComplex *);
cublasStatus_t cublasZhpr(cublasHandle_t, cublasFillMode_t, int, const double *,
                          const cuDoubleComplex *, int, cuDoubleComplex *);
cublasStatus_t cublasSsyr2(cublasHandle_t, cublasFillMode_t, int, const float *,
                           const float *, int, const float *, int, float *,
                           int);
cublasStatus_t cublasDsyr2(cublasHandle_t, cublasFillMode_t, int,
                           const double *, const double *, int, const double *,
                           int, double *, int);
cublasStatus_t cublasCsyr2(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *, int);
cublasStatus_t cublasZsyr2(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasCher2(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *, int);
cublasStatus_t cublasZher2(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasSspr2(cublasHandle_t, cublasFillMode_t, int, const float *,
                           const float *, int, const float *, int, float *);
cublasStatus_t cublasDspr2(cublasHandle_t, cublasFillMode_t, int,
                           const double *, const double *, int, const double *,
                           int, double *);
cublasStatus_t cublasChpr2(cublasHandle_t, cublasFillMode_t, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *);
cublasStatus_t cublasZhpr2(cublasHandle_t, cublasFillMode_t, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int,
                           cuDoubleComplex *);
cublasStatus_t cublasSgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  const float *, const float *const *, int,
                                  const float *const *, int, const float *,
                                  float *const *, int, int);
cublasStatus_t cublasDgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  const double *, const double *const *, int,
                                  const double *const *, int, const double *,
                                  double *const *, int, int);
cublasStatus_t cublasCgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  const cuComplex *, const cuComplex *const *,
                                  int, const cuComplex *const *, int,
                                  const cuComplex *, cuComplex *const *, int,
                                  int);
cublasStatus_t cublasZgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  const cuDoubleComplex *,
                                  const cuDoubleComplex *const *, int,
                                  const cuDoubleComplex *const *, int,
                                  const cuDoubleComplex *,
                                  cuDoubleComplex *const *, int, int);
cublasStatus_t cublasHSHgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                    const float *, const __half *const *, int,
                                    const __half *const *, int, const float *,
                                    __half *const *, int, int);
cublasStatus_t cublasHSSgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                    const float *, const __half *const *, int,
                                    const __half *const *, int, const float *,
                                    float *const *, int, int);
cublasStatus_t cublasTSTgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                    const float *, const __nv_bfloat16 *const *,
                                    int, const __nv_bfloat16 *const *, int,
                                    const float *, __nv_bfloat16 *const *, int,
                                    int);
cublasStatus_t cublasTSSgemvBatched(cublasHandle_t, cublasOperation_t, int, int,
                                    const float *, const __nv_bfloat16 *const *,
                                    int, const __nv_bfloat16 *const *, int,
                                    const float *, float *const *, int, int);
cublasStatus_t cublasSgemvStridedBatched(cublasHandle_t, cublasOperation_t, int,
                                         int, const float *, const float *, int,
                                         long long, const float *, int,
                                         long long, const float *, float *, int,
                                         long long, int);
cublasStatus_t cublasDgemvStridedBatched(cublasHandle_t, cublasOperation_t, int,
                                         int, const double *, const double *,
                                         int, long long, const double *, int,
                                         long long, const double *, double *,
                                         int, long long, int);
cublasStatus_t cublasCgemvStridedBatched(cublasHandle_t, cublasOperation_t, int,
                                         int, const cuComplex *,
                                         const cuComplex *, int, long long,
                                         const cuComplex *, int, long long,
                                         const cuComplex *, cuComplex *, int,
                                         long long, int);
cublasStatus_t cublasZgemvStridedBatched(
    cublasHandle_t, cublasOperation_t, int, int, const cuDoubleComplex *,
    const cuDoubleComplex *, int, long long, const cuDoubleComplex *, int,
    long long, const cuDoubleComplex *, cuDoubleComplex *, int, long long, int);
cublasStatus_t cublasHSHgemvStridedBatched(cublasHandle_t, cublasOperation_t,
                                           int, int, const float *,
                                           const __half *, int, long long,
                                           const __half *, int, long long,
                                           const float *, __half *, int,
                                           long long, int);
cublasStatus_t cublasHSSgemvStridedBatched(cublasHandle_t, cublasOperation_t,
                                           int, int, const float *,
                                           const __half *, int, long long,
                                           const __half *, int, long long,
                                           const float *, float *, int,
                                           long long, int);
cublasStatus_t cublasTSTgemvStridedBatched(
    cublasHandle_t, cublasOperation_t, int, int, const float *,
    const __nv_bfloat16 *, int, long long, const __nv_bfloat16 *, int,
    long long, const float *, __nv_bfloat16 *, int, long long, int);
cublasStatus_t cublasTSSgemvStridedBatched(cublasHandle_t, cublasOperation_t,
                                           int, int, const float *,
                                           const __nv_bfloat16 *, int,
                                           long long, const __nv_bfloat16 *,
                                           int, long long, const float *,
                                           float *, int, long long, int);
cublasStatus_t cublasCgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, int, const cuComplex *, const cuComplex *,
                           int, const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasCgemm3m(cublasHandle_t, cublasOperation_t,
                             cublasOperation_t, int, int, int,
                             const cuComplex *, const cuComplex *, int,
                             const cuComplex *, int, const cuComplex *,
                             cuComplex *, int);
cublasStatus_t cublasCgemm3mEx(cublasHandle_t, cublasOperation_t,
                               cublasOperation_t, int, int, int,
                               const cuComplex *, const void *, cudaDataType,
                               int, const void *, cudaDataType, int,
                               const cuComplex *, void *, cudaDataType, int);
cublasStatus_t cublasZgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasZgemm3m(cublasHandle_t, cublasOperation_t,
                             cublasOperation_t, int, int, int,
                             const cuDoubleComplex *, const cuDoubleComplex *,
                             int, const cuDoubleComplex *, int,
                             const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasHgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, int, const __half *, const __half *, int,
                           const __half *, int, const __half *, __half *, int);
cublasStatus_t cublasSgemmEx(cublasHandle_t, cublasOperation_t,
                             cublasOperation_t, int, int, int, const float *,
                             const void *, cudaDataType, int, const void *,
                             cudaDataType, int, const float *, void *,
                             cudaDataType, int);
cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t,
                            cublasOperation_t, int, int, int, const void *,
                            const void *, cudaDataType, int, const void *,
                            cudaDataType, int, const void *, void *,
                            cudaDataType, int, cublasComputeType_t,
                            cublasGemmAlgo_t);
cublasStatus_t cublasCgemmEx(cublasHandle_t, cublasOperation_t,
                             cublasOperation_t, int, int, int,
                             const cuComplex *, const void *, cudaDataType, int,
                             const void *, cudaDataType, int, const cuComplex *,
                             void *, cudaDataType, int);
cublasStatus_t cublasSsyrk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const float *, const float *, int,
                           const float *, float *, int);
cublasStatus_t cublasDsyrk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const double *, const double *, int,
                           const double *, double *, int);
cublasStatus_t cublasCsyrk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const cuComplex *, const cuComplex *, int,
                           const cuComplex *, cuComplex *, int);
cublasStatus_t cublasZsyrk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasCsyrkEx(cublasHandle_t, cublasFillMode_t,
                             cublasOperation_t, int, int, const cuComplex *,
                             const void *, cudaDataType, int, const cuComplex *,
                             void *, cudaDataType, int);
cublasStatus_t cublasCsyrk3mEx(cublasHandle_t, cublasFillMode_t,
                               cublasOperation_t, int, int, const cuComplex *,
                               const void *, cudaDataType, int,
                               const cuComplex *, void *, cudaDataType, int);
cublasStatus_t cublasCherk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const float *, const cuComplex *, int,
                           const float *, cuComplex *, int);
cublasStatus_t cublasZherk(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                           int, int, const double *, const cuDoubleComplex *,
                           int, const double *, cuDoubleComplex *, int);
cublasStatus_t cublasCherkEx(cublasHandle_t, cublasFillMode_t,
                             cublasOperation_t, int, int, const float *,
                             const void *, cudaDataType, int, const float *,
                             void *, cudaDataType, int);
cublasStatus_t cublasCherk3mEx(cublasHandle_t, cublasFillMode_t,
                               cublasOperation_t, int, int, const float *,
                               const void *, cudaDataType, int, const float *,
                               void *, cudaDataType, int);
cublasStatus_t cublasSsyr2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const float *, const float *, int,
                            const float *, int, const float *, float *, int);
cublasStatus_t cublasDsyr2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const double *, const double *, int,
                            const double *, int, const double *, double *, int);
cublasStatus_t cublasCsyr2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuComplex *, const cuComplex *, int,
                            const cuComplex *, int, const cuComplex *,
                            cuComplex *, int);
cublasStatus_t cublasZsyr2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuDoubleComplex *,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasCher2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuComplex *, const cuComplex *, int,
                            const cuComplex *, int, const float *, cuComplex *,
                            int);
cublasStatus_t cublasZher2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuDoubleComplex *,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, int, const double *,
                            cuDoubleComplex *, int);
cublasStatus_t cublasSsyrkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const float *, const float *, int,
                            const float *, int, const float *, float *, int);
cublasStatus_t cublasDsyrkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const double *, const double *, int,
                            const double *, int, const double *, double *, int);
cublasStatus_t cublasCsyrkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuComplex *, const cuComplex *, int,
                            const cuComplex *, int, const cuComplex *,
                            cuComplex *, int);
cublasStatus_t cublasZsyrkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuDoubleComplex *,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasCherkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuComplex *, const cuComplex *, int,
                            const cuComplex *, int, const float *, cuComplex *,
                            int);
cublasStatus_t cublasZherkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t,
                            int, int, const cuDoubleComplex *,
                            const cuDoubleComplex *, int,
                            const cuDoubleComplex *, int, const double *,
                            cuDoubleComplex *, int);
cublasStatus_t cublasSsymm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const float *, const float *, int,
                           const float *, int, const float *, float *, int);
cublasStatus_t cublasDsymm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const double *, const double *, int,
                           const double *, int, const double *, double *, int);
cublasStatus_t cublasCsymm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZsymm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasChemm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, const cuComplex *,
                           cuComplex *, int);
cublasStatus_t cublasZhemm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasStrsm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const float *, const float *, int, float *, int);
cublasStatus_t cublasDtrsm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const double *, const double *, int, double *, int);
cublasStatus_t cublasCtrsm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const cuComplex *, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZtrsm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, cuDoubleComplex *, int);
cublasStatus_t cublasStrmm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const float *, const float *, int, const float *,
                           int, float *, int);
cublasStatus_t cublasDtrmm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const double *, const double *, int, const double *,
                           int, double *, int);
cublasStatus_t cublasCtrmm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const cuComplex *, const cuComplex *, int,
                           const cuComplex *, int, cuComplex *, int);
cublasStatus_t cublasZtrmm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,
                           cublasOperation_t, cublasDiagType_t, int, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasHgemmBatched(cublasHandle_t, cublasOperation_t,
                                  cublasOperation_t, int, int, int,
                                  const __half *, const __half *const *, int,
                                  const __half *const *, int, const __half *,
                                  __half *const *, int, int);
cublasStatus_t cublasSgemmBatched(cublasHandle_t, cublasOperation_t,
                                  cublasOperation_t, int, int, int,
                                  const float *, const float *const *, int,
                                  const float *const *, int, const float *,
                                  float *const *, int, int);
cublasStatus_t cublasDgemmBatched(cublasHandle_t, cublasOperation_t,
                                  cublasOperation_t, int, int, int,
                                  const double *, const double *const *, int,
                                  const double *const *, int, const double *,
                                  double *const *, int, int);
cublasStatus_t cublasCgemmBatched(cublasHandle_t, cublasOperation_t,
                                  cublasOperation_t, int, int, int,
                                  const cuComplex *, const cuComplex *const *,
                                  int, const cuComplex *const *, int,
                                  const cuComplex *, cuComplex *const *, int,
                                  int);
cublasStatus_t cublasCgemm3mBatched(cublasHandle_t, cublasOperation_t,
                                    cublasOperation_t, int, int, int,
                                    const cuComplex *, const cuComplex *const *,
                                    int, const cuComplex *const *, int,
                                    const cuComplex *, cuComplex *const *, int,
                                    int);
cublasStatus_t cublasZgemmBatched(cublasHandle_t, cublasOperation_t,
                                  cublasOperation_t, int, int, int,
                                  const cuDoubleComplex *,
                                  const cuDoubleComplex *const *, int,
                                  const cuDoubleComplex *const *, int,
                                  const cuDoubleComplex *,
                                  cuDoubleComplex *const *, int, int);
cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t, cublasOperation_t,
                                         cublasOperation_t, int, int, int,
                                         const __half *, const __half *, int,
                                         long long, const __half *, int,
                                         long long, const __half *, __half *,
                                         int, long long, int);
cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t, cublasOperation_t,
                                         cublasOperation_t, int, int, int,
                                         const float *, const float *, int,
                                         long long, const float *, int,
                                         long long, const float *, float *, int,
                                         long long, int);
cublasStatus_t cublasDgemmStridedBatched(cublasHandle_t, cublasOperation_t,
                                         cublasOperation_t, int, int, int,
                                         const double *, const double *, int,
                                         long long, const double *, int,
                                         long long, const double *, double *,
                                         int, long long, int);
cublasStatus_t cublasCgemmStridedBatched(cublasHandle_t, cublasOperation_t,
                                         cublasOperation_t, int, int, int,
                                         const cuComplex *, const cuComplex *,
                                         int, long long, const cuComplex *, int,
                                         long long, const cuComplex *,
                                         cuComplex *, int, long long, int);
cublasStatus_t cublasCgemm3mStridedBatched(cublasHandle_t, cublasOperation_t,
                                           cublasOperation_t, int, int, int,
                                           const cuComplex *, const cuComplex *,
                                           int, long long, const cuComplex *,
                                           int, long long, const cuComplex *,
                                           cuComplex *, int, long long, int);
cublasStatus_t cublasZgemmStridedBatched(
    cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
    const cuDoubleComplex *, const cuDoubleComplex *, int, long long,
    const cuDoubleComplex *, int, long long, const cuDoubleComplex *,
    cuDoubleComplex *, int, long long, int);
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t, cublasOperation_t,
                                   cublasOperation_t, int, int, int,
                                   const void *, const void *const *,
                                   cudaDataType, int, const void *const *,
                                   cudaDataType, int, const void *,
                                   void *const *, cudaDataType, int, int,
                                   cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasGemmStridedBatchedEx(
    cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
    const void *, const void *, cudaDataType, int, long long, const void *,
    cudaDataType, int, long long, const void *, void *, cudaDataType, int,
    long long, int, cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasSgemmGroupedBatched(
    cublasHandle_t, const cublasOperation_t *, const cublasOperation_t *,
    const int *, const int *, const int *, const float *, const float *const *,
    const int *, const float *const *, const int *, const float *,
    float *const *, const int *, int, const int *);
cublasStatus_t cublasDgemmGroupedBatched(
    cublasHandle_t, const cublasOperation_t *, const cublasOperation_t *,
    const int *, const int *, const int *, const double *,
    const double *const *, const int *, const double *const *, const int *,
    const double *, double *const *, const int *, int, const int *);
cublasStatus_t cublasGemmGroupedBatchedEx(
    cublasHandle_t, const cublasOperation_t *, const cublasOperation_t *,
    const int *, const int *, const int *, const void *, const void *const *,
    cudaDataType_t, const int *, const void *const *, cudaDataType_t,
    const int *, const void *, void *const *, cudaDataType_t, const int *, int,
    const int *, cublasComputeType_t);
cublasStatus_t cublasSgeam(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, const float *, const float *, int,
                           const float *, const float *, int, float *, int);
cublasStatus_t cublasDgeam(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, const double *, const double *, int,
                           const double *, const double *, int, double *, int);
cublasStatus_t cublasCgeam(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, const cuComplex *, const cuComplex *, int,
                           const cuComplex *, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZgeam(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                           int, int, const cuDoubleComplex *,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, const cuDoubleComplex *,
                           int, cuDoubleComplex *, int);
cublasStatus_t cublasStrsmBatched(cublasHandle_t, cublasSideMode_t,
                                  cublasFillMode_t, cublasOperation_t,
                                  cublasDiagType_t, int, int, const float *,
                                  const float *const *, int, float *const *,
                                  int, int);
cublasStatus_t cublasDtrsmBatched(cublasHandle_t, cublasSideMode_t,
                                  cublasFillMode_t, cublasOperation_t,
                                  cublasDiagType_t, int, int, const double *,
                                  const double *const *, int, double *const *,
                                  int, int);
cublasStatus_t cublasCtrsmBatched(cublasHandle_t, cublasSideMode_t,
                                  cublasFillMode_t, cublasOperation_t,
                                  cublasDiagType_t, int, int, const cuComplex *,
                                  const cuComplex *const *, int,
                                  cuComplex *const *, int, int);
cublasStatus_t cublasZtrsmBatched(cublasHandle_t, cublasSideMode_t,
                                  cublasFillMode_t, cublasOperation_t,
                                  cublasDiagType_t, int, int,
                                  const cuDoubleComplex *,
                                  const cuDoubleComplex *const *, int,
                                  cuDoubleComplex *const *, int, int);
cublasStatus_t cublasSdgmm(cublasHandle_t, cublasSideMode_t, int, int,
                           const float *, int, const float *, int, float *,
                           int);
cublasStatus_t cublasDdgmm(cublasHandle_t, cublasSideMode_t, int, int,
                           const double *, int, const double *, int, double *,
                           int);
cublasStatus_t cublasCdgmm(cublasHandle_t, cublasSideMode_t, int, int,
                           const cuComplex *, int, const cuComplex *, int,
                           cuComplex *, int);
cublasStatus_t cublasZdgmm(cublasHandle_t, cublasSideMode_t, int, int,
                           const cuDoubleComplex *, int,
                           const cuDoubleComplex *, int, cuDoubleComplex *,
                           int);
cublasStatus_t cublasSmatinvBatched(cublasHandle_t, int, const float *const *,
                                    int, float *const *, int, int *, int);
cublasStatus_t cublasDmatinvBatched(cublasHandle_t, int, const double *const *,
                                    int, double *const *, int, int *, int);
cublasStatus_t cublasCmatinvBatched(cublasHandle_t, int,
                                    const cuComplex *const *, int,
                                    cuComplex *const *, int, int *, int);
cublasStatus_t cublasZmatinvBatched(cublasHandle_t, int,
                                    const cuDoubleComplex *const *, int,
                                    cuDoubleComplex *const *, int, int *, int);
cublasStatus_t cublasSgeqrfBatched(cublasHandle_t, int, int, float *const *,
                                   int, float *const *, int *, int);
cublasStatus_t cublasDgeqrfBatched(cublasHandle_t, int, int, double *const *,
                                   int, double *const *, int *, int);
cublasStatus_t cublasCgeqrfBatched(cublasHandle_t, int, int, cuComplex *const *,
                                   int, cuComplex *const *, int *, int);
cublasStatus_t cublasZgeqrfBatched(cublasHandle_t, int, int,
                                   cuDoubleComplex *const *, int,
                                   cuDoubleComplex *const *, int *, int);
cublasStatus_t cublasSgelsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  int, float *const *, int, float *const *, int,
                                  int *, int *, int);
cublasStatus_t cublasDgelsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  int, double *const *, int, double *const *,
                                  int, int *, int *, int);
cublasStatus_t cublasCgelsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  int, cuComplex *const *, int,
                                  cuComplex *const *, int, int *, int *, int);
cublasStatus_t cublasZgelsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                  int, cuDoubleComplex *const *, int,
                                  cuDoubleComplex *const *, int, int *, int *,
                                  int);
cublasStatus_t cublasStpttr(cublasHandle_t, cublasFillMode_t, int,
                            const float *, float *, int);
cublasStatus_t cublasDtpttr(cublasHandle_t, cublasFillMode_t, int,
                            const double *, double *, int);
cublasStatus_t cublasCtpttr(cublasHandle_t, cublasFillMode_t, int,
                            const cuComplex *, cuComplex *, int);
cublasStatus_t cublasZtpttr(cublasHandle_t, cublasFillMode_t, int,
                            const cuDoubleComplex *, cuDoubleComplex *, int);
cublasStatus_t cublasStrttp(cublasHandle_t, cublasFillMode_t, int,
                            const float *, int, float *);
cublasStatus_t cublasDtrttp(cublasHandle_t, cublasFillMode_t, int,
                            const double *, int, double *);
cublasStatus_t cublasCtrttp(cublasHandle_t, cublasFillMode_t, int,
                            const cuComplex *, int, cuComplex *);
cublasStatus_t cublasZtrttp(cublasHandle_t, cublasFillMode_t, int,
                            const cuDoubleComplex *, int, cuDoubleComplex *);
cublasStatus_t cublasSgetrfBatched(cublasHandle_t, int, float *const *, int,
                                   int *, int *, int);
cublasStatus_t cublasDgetrfBatched(cublasHandle_t, int, double *const *, int,
                                   int *, int *, int);
cublasStatus_t cublasCgetrfBatched(cublasHandle_t, int, cuComplex *const *, int,
                                   int *, int *, int);
cublasStatus_t cublasZgetrfBatched(cublasHandle_t, int,
                                   cuDoubleComplex *const *, int, int *, int *,
                                   int);
cublasStatus_t cublasSgetriBatched(cublasHandle_t, int, const float *const *,
                                   int, const int *, float *const *, int, int *,
                                   int);
cublasStatus_t cublasDgetriBatched(cublasHandle_t, int, const double *const *,
                                   int, const int *, double *const *, int,
                                   int *, int);
cublasStatus_t cublasCgetriBatched(cublasHandle_t, int,
                                   const cuComplex *const *, int, const int *,
                                   cuComplex *const *, int, int *, int);
cublasStatus_t cublasZgetriBatched(cublasHandle_t, int,
                                   const cuDoubleComplex *const *, int,
                                   const int *, cuDoubleComplex *const *, int,
                                   int *, int);
cublasStatus_t cublasSgetrsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                   const float *const *, int, const int *,
                                   float *const *, int, int *, int);
cublasStatus_t cublasDgetrsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                   const double *const *, int, const int *,
                                   double *const *, int, int *, int);
cublasStatus_t cublasCgetrsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                   const cuComplex *const *, int, const int *,
                                   cuComplex *const *, int, int *, int);
cublasStatus_t cublasZgetrsBatched(cublasHandle_t, cublasOperation_t, int, int,
                                   const cuDoubleComplex *const *, int,
                                   const int *, cuDoubleComplex *const *, int,
                                   int *, int);
cublasStatus_t cublasUint8gemmBias(cublasHandle_t, cublasOperation_t,
                                   cublasOperation_t, cublasOperation_t, int,
                                   int, int, const unsigned char *, int, int,
                                   const unsigned char *, int, int,
                                   unsigned char *, int, int, int, int);
cublasStatus_t cublasMigrateComputeType(cublasHandle_t, cudaDataType_t,
                                        cublasComputeType_t *);
__TT_END_C

#ifdef __cplusplus
extern "C++" {
__TT_YIELDING cublasStatus_t
cublasGetEmulationStrategy(cublasHandle_t, cudaEmulationStrategy *);
__TT_YIELDING cublasStatus_t cublasSetEmulationStrategy(cublasHandle_t,
                                                        cudaEmulationStrategy);
__TT_YIELDING cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t,
                                          cublasOperation_t, int, int, int,
                                          const void *, const void *,
                                          cudaDataType, int, const void *,
                                          cudaDataType, int, const void *,
                                          void *, cudaDataType, int,
                                          cudaDataType, cublasGemmAlgo_t);
__TT_YIELDING cublasStatus_t cublasGemmBatchedEx(
    cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
    const void *, const void *const *, cudaDataType, int, const void *const *,
    cudaDataType, int, const void *, void *const *, cudaDataType, int, int,
    cudaDataType, cublasGemmAlgo_t);
__TT_YIELDING cublasStatus_t cublasGemmStridedBatchedEx(
    cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
    const void *, const void *, cudaDataType, int, long long, const void *,
    cudaDataType, int, long long, const void *, void *, cudaDataType, int,
    long long, int, cudaDataType, cublasGemmAlgo_t);
}
#endif
