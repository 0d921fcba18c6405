// Each library has its own copy of the runtime, which knows only its symbols.
#include <cstdio>

int one(int), two(int);

int main() {
  const int first = one(5), second = two(7);
  printf("%d %d %d\n", first, second, one(3));
}
