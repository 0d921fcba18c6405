#include <cuda.h>
#include "view.cuh"

__global__ void plane(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0); }

int main() {
  cudaStream_t copying = newStream(), fetching = newStream();
  float *in = zeros(64), *out = zeros(64), *source = ramp(64);
  cudaTextureObject_t view = viewOf(in, 64);
  void *to = in;
  const void *from = source;
  size_t bytes = 256, start = 0;
  cudaMemcpyAttributes how = {cudaMemcpySrcAccessOrderStream};
  MUST(cudaMemcpyBatchAsync(&to, &from, &bytes, 1, &how, &start, 1, copying));
  // An event of the whole context orders the first launch.
  CUcontext context;
  CUevent copied;
  MUST(cuCtxGetCurrent(&context) || cuEventCreate(&copied, CU_EVENT_DISABLE_TIMING) || cuCtxRecordEvent(context, copied));
  MUST(cuStreamWaitEvent(fetching, copied, 0));
  smooth<<<1, 64, 0, fetching>>>(view, out, 64);
  cudaDeviceSynchronize();
  MUST(cudaMemcpyBatchAsync(&to, &from, &bytes, 1, &how, &start, 1, copying));
  smooth<<<1, 64, 0, fetching>>>(view, out, 64); // expect: texture-stream-race

  cudaArray_t array = newArray({64, 1});
  cudaMemcpy3DBatchOp box = {{cudaMemcpyOperandTypePointer}, {cudaMemcpyOperandTypeArray}, {64, 1, 1}, how.srcAccessOrder};
  box.src.op.ptr.ptr = source;
  box.dst.op.array.array = array;
  MUST(cudaMemcpy3DBatchAsync(1, &box, 0, copying));
  plane<<<1, 64, 0, fetching>>>(viewOf(resourceOf(array)), out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
