// static-only: it loads a module from a file
#include <cuda_runtime.h>
#include <cuda.h>

texture<float4> points;

extern "C" __global__ void first(float* out) { out[threadIdx.x] = tex1Dfetch(points, threadIdx.x).x; }

int main() {
    CUmodule module;
    cuModuleLoad(&module, "first.ptx");
    CUfunction kernel;
    cuModuleGetFunction(&kernel, module, "first");
    CUtexref ref;
    cuModuleGetTexRef(&ref, module, "points");
    CUdeviceptr data, out;
    cuMemAlloc(&data, 256 * sizeof(float4));
    cuMemAlloc(&out, 256 * sizeof(float));
    cuMemsetD8(data, 0, 256 * sizeof(float4));
    cuTexRefSetAddress(NULL, ref, data, 256 * sizeof(float4));
    cuTexRefSetFormat(ref, CU_AD_FORMAT_SIGNED_INT32, 4);
    void* args[] = {&out};
    cuLaunchKernel(kernel, 1, 1, 1, 256, 1, 1, 0, 0, args, NULL); // expect: texture-fetch-mismatch
    return cuCtxSynchronize();
}
