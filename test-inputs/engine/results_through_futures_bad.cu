#include <future>
#include <thread>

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
  float *data = std::async(filled).get();
  std::packaged_task<cudaTextureObject_t(float *)> task(viewOf);
  std::future<cudaTextureObject_t> view = task.get_future();
  std::thread(std::move(task), data).join();
  std::promise<float *> output;
  std::thread([&] { output.set_value(data); }).join();
  shift<<<1, 64>>>(view.get(), output.get_future().share().get()); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
