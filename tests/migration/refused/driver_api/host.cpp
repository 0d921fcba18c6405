#include <cuda.h>
void attach(CUmodule module, CUdeviceptr data) {
  CUtexref found;
  cuModuleGetTexRef(&found, module, "input"); // refused: input: in a string
  cuTexRefSetAddress(0, found, data, 4);
}
