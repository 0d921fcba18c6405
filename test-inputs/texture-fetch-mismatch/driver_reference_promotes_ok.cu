// static-only: it loads a module from a file
#include <cuda_runtime.h>
#include <cuda.h>

texture<unsigned char, 1, cudaReadModeElementType> bytes;

extern "C" __global__ void widen(int* out) { out[threadIdx.x] = tex1Dfetch(bytes, threadIdx.x); }

int main() {
    CUmodule module;
    cuModuleLoad(&module, "widen.ptx");
    CUfunction kernel;
    cuModuleGetFunction(&kernel, module, "widen");
    CUtexref ref;
    cuModuleGetTexRef(&ref, module, "bytes");
    CUdeviceptr data, out;
    cuMemAlloc(&data, 256);
    cuMemAlloc(&out, 256 * sizeof(int));
    cuMemsetD8(data, 7, 256);
    cuTexRefSetFormat(ref, CU_AD_FORMAT_UNSIGNED_INT8, 1);
    cuTexRefSetFlags(ref, CU_TRSF_READ_AS_INTEGER);
    cuTexRefSetAddress(NULL, ref, data, 256);
    void* args[] = {&out};
    cuLaunchKernel(kernel, 1, 1, 1, 256, 1, 1, 0, 0, args, NULL);
    return cuCtxSynchronize();
}
