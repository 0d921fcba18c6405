#include <pthread.h>

texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

struct Job {
  float *in, *out;
  pthread_mutex_t lock;
};

static void *work(void *given) {
  Job *job = (Job *)given;
  pthread_mutex_lock(&job->lock);
  cudaBindTexture(nullptr, input, job->in, 1024);
  reverse<<<1, 256>>>(job->out); // expect: texture-shared-reference
  pthread_mutex_unlock(&job->lock);
  return nullptr;
}

void run(float *left, float *right, float *out) {
  Job jobs[2] = {{left, out}, {right, out + 256}};
  pthread_t threads[2];
  for (int i = 0; i < 2; ++i)
    pthread_create(&threads[i], nullptr, work, &jobs[i]);
  for (pthread_t each : threads)
    pthread_join(each, nullptr);
}
