#include <cuda_runtime.h>
#include <vector>

const int n = 1024;
texture<float> slot0, slot1;

template <int Slot> struct Reader;
#define READER(N)                                                                   \
    template <> struct Reader<N>                                                    \
    {                                                                               \
        const float* base;                                                          \
        explicit Reader(const float* p) : base(p) { cudaBindTexture(nullptr, slot##N, p, n * sizeof(float)); } \
        __device__ float operator[](int i) const { return tex1Dfetch(slot##N, i); } \
    };
READER(0)
READER(1)

template <int Slot> struct Field
{
    Reader<Slot> reader;
    explicit Field(const float* p) : reader(p) {}
    __device__ float at(int i) const { return reader[i]; }
};

template <class A, class B> struct Operands { A a; B b; float* out; };

template <class Args> __global__ void product(Args args)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    args.out[i] = args.a.at(i) * args.b.at(i);
}

template <class A, class B> void multiply(const A& a, const B& b, float* out)
{
    product<<<n / 256, 256>>>(Operands<A, B>{a, b, out}); // expect: texture-shared-reference
}

float* filled(float value)
{
    std::vector<float> host(n, value);
    float* p;
    cudaMalloc(&p, n * sizeof(float));
    cudaMemcpy(p, host.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    return p;
}

int main()
{
    float *twos = filled(2), *threes = filled(3), *out = filled(0);
    Field<0> a(twos);
    Field<0> b(threes);
    multiply(a, b, out);
    float got = 0;
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    return got != 6;
}
