#include <absent/vectors.h>

struct Vertex {
  absent::Float3 position;
  float weight;
};
