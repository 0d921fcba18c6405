#include <cuda_runtime.h>

texture<unsigned> partners;

template <bool Direct> __global__ void lastPartner(const unsigned* table, size_t length, unsigned* out)
{
    *out = Direct ? table[length - 1] : tex1Dfetch(partners, int(length - 1));
}

class PartnerTable
{
public:
    PartnerTable(size_t bodies, size_t each) : length(bodies * each)
    {
        cudaMalloc(&table, length * sizeof(unsigned));
        cudaMemset(table, 1, length * sizeof(unsigned));
    }
    unsigned* table;
    size_t length;
};

void forces(const unsigned* table, size_t length, unsigned* out)
{
    cudaBindTexture(nullptr, partners, table, length * sizeof(unsigned)); // expect: texture-extent
    lastPartner<false><<<1, 1>>>(table, length, out);
}

int main()
{
    PartnerTable list(6000000, 200);
    unsigned *out, got = 0;
    cudaMalloc(&out, sizeof(unsigned));
    forces(list.table, list.length, out);
    cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
    return got != 0x01010101u;
}
