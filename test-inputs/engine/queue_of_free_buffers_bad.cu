#include <queue>
#include <stack>

__global__ void shift(cudaTextureObject_t from, float *to) { to[threadIdx.x] = tex1Dfetch<float>(from, threadIdx.x + 1); }

float *filled() {
  float *data;
  cudaMalloc(&data, 512);
  cudaMemset(data, 0, 512);
  return data;
}

cudaTextureObject_t viewOf(float *data) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 512;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

int main() {
  std::queue<float *> idle;
  std::stack<float *> done;
  idle.push(filled());
  idle.push(filled());
  done.push(idle.front());
  shift<<<1, 64>>>(viewOf(done.top()), idle.front()); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
