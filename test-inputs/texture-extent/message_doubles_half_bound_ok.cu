#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define NOTE_CAPACITY 4096
#define checked(e) { failIf((e), __LINE__); }
inline void failIf(cudaError_t e, int line) { if (e != cudaSuccess) { printf("line %d\n", line); exit(e); } }

struct note_list {
    int sender[NOTE_CAPACITY];
    double charge[NOTE_CAPACITY];
};

note_list* d_notes;
texture<int, 1, cudaReadModeElementType> tex_note_sender;
texture<int2, 1, cudaReadModeElementType> tex_note_charge;

__device__ double note_charge(int i, int shift) {
    int2 halves = tex1Dfetch(tex_note_charge, i + shift);
    return __hiloint2double(halves.y, halves.x);
}

__global__ void read_notes(double* felt, int sender_shift, int charge_shift) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    felt[i] = tex1Dfetch(tex_note_sender, i + sender_shift) == i ? 0.0 : note_charge(i, charge_shift);
}

void agents_listen(double* d_felt) {
    size_t sender_off, charge_off;
    checked(cudaBindTexture(&sender_off, tex_note_sender, d_notes->sender, sizeof(int) * NOTE_CAPACITY));
    checked(cudaBindTexture(&charge_off, tex_note_charge, d_notes->charge, sizeof(double) * NOTE_CAPACITY));
    read_notes<<<NOTE_CAPACITY / 128, 128>>>(d_felt, sender_off / sizeof(int), charge_off / sizeof(double));
    checked(cudaDeviceSynchronize());
    checked(cudaUnbindTexture(tex_note_sender));
    checked(cudaUnbindTexture(tex_note_charge));
}

int main() {
    double* d_felt;
    checked(cudaMalloc((void**)&d_notes, sizeof(note_list)));
    checked(cudaMemset(d_notes, 0, sizeof(note_list)));
    checked(cudaMalloc((void**)&d_felt, sizeof(double) * NOTE_CAPACITY));
    agents_listen(d_felt);
    return 0;
}
