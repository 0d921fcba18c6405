#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <cuda_runtime.h>

#define LEN 2048
#define REACH 2

__global__ void window_sum(cudaTextureObject_t samples, int* sums) {
    int k = threadIdx.x + blockIdx.x * blockDim.x;
    int acc = 0;
    for (int d = -REACH; d <= REACH; d++)
        if (k + d >= 0 && k + d < LEN)
            acc += tex1Dfetch<int>(samples, k + d);
    sums[k] = acc;
}

void report(void) {
    printf("status: %s\n", cudaGetErrorName(cudaGetLastError()));
}

int main(void)
{
    int bytes = LEN * sizeof(int);
    int* values = (int*)malloc(bytes);
    int* gpu_values;
    int* gpu_sums;
    for (int k = 0; k < LEN; k++) values[k] = k % 9;

    cudaMalloc((void**)&gpu_values, bytes);
    cudaMalloc((void**)&gpu_sums, bytes);
    cudaMemcpy(gpu_values, values, bytes, cudaMemcpyHostToDevice);
    report();

    struct cudaResourceDesc what;
    memset(&what, 0, sizeof(what));
    what.resType = cudaResourceTypeLinear;
    what.res.linear.devPtr = &gpu_values;
    what.res.linear.sizeInBytes = bytes;
    what.res.linear.desc = cudaCreateChannelDesc<int>();
    struct cudaTextureDesc how = {};
    cudaTextureObject_t samples;
    cudaCreateTextureObject(&samples, &what, &how, NULL); // expect: texture-host-memory

    window_sum<<<LEN / 64, 64>>>(samples, gpu_sums);
    cudaMemcpy(values, gpu_sums, bytes, cudaMemcpyDeviceToHost);
    report();

    cudaDestroyTextureObject(samples);
    cudaFree(gpu_values); cudaFree(gpu_sums); free(values);
}
