#pragma once
template <class Body> __global__ void each(Body body) { body(threadIdx.x); }
template <class Body> void forall(int n, cudaStream_t stream, Body body) { each<<<1, n, 0, stream>>>(body); }

template <class Body> __global__ void twice(Body body) { body(threadIdx.x), body(threadIdx.x); }
template <class Body> struct Job {
  Body body;
  void run(int n);
};
template <class B> void Job<B>::run(int n) { twice<<<1, n>>>(body); }

template <class T> __global__ void zero(T *out) { out[threadIdx.x] = 0; }
template <class T> void clear(T *out) { zero<<<1, 4>>>(out); } // no send
