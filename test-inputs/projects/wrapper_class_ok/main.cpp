#include "image.h"

int main() {
  Image photo(320, 240), soft(320, 240);
  blur(photo, soft);
  blur(soft, photo);
  return cudaDeviceSynchronize();
}
