// The inserted breakpoints exceed the reserved capacity, so the vector moves under the texture.
// runtime-miss: only the source tells which buffer is meant
// runtime-allow: texture-lifetime
#include <cuda_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

struct Bucket {
  cudaTextureObject_t edges;
  int count;
  __device__ int operator()(float value) const {
    int low = 0;
    while (low < count && tex1Dfetch<float>(edges, low) <= value) ++low;
    return low;
  }
};

int main() {
  const int coarse = 256, fine = 768;
  thrust::device_vector<float> edges;
  edges.reserve(2 * coarse);
  edges.resize(coarse);
  thrust::sequence(edges.begin(), edges.end(), 0.f, 4.f);

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = edges.data().get();
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = edges.capacity() * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &res, &sampler, nullptr);

  thrust::device_vector<float> extra(fine), samples(1 << 16, 37.5f);
  thrust::device_vector<int> buckets(samples.size());
  thrust::sequence(extra.begin(), extra.end(), 0.1f, 0.25f);
  edges.insert(edges.end(), extra.begin(), extra.end());

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  const auto policy = thrust::cuda::par_nosync.on(stream);
  thrust::sort(policy, edges.begin(), edges.end());
  thrust::transform(policy, samples.begin(), samples.end(), buckets.begin(), Bucket{texture, coarse + fine}); // expect: texture-stale-binding
  cudaStreamSynchronize(stream);
  cudaDestroyTextureObject(texture);
  cudaStreamDestroy(stream);
  return buckets[0] == 0;
}
