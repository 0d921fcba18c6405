#include <thread>
#include <vector>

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

struct Worker {
  float *data = filled();
  void run(float *to) { shift<<<1, 64>>>(viewOf(data), to); } // expect: texture-write-read
};

int main() {
  Worker worker;
  std::vector<std::thread> threads;
  threads.emplace_back(&Worker::run, &worker, worker.data);
  for (std::thread &each : threads)
    each.join();
  return cudaDeviceSynchronize();
}
