#ifndef BUFFER_H
#define BUFFER_H

struct textureReference;

class Buffer {
public:
  Buffer(int count, int seed);
  void attach(textureReference &to) const;
  void attach(const textureReference *to) const;

private:
  int *data;
  int count;
};

void addUp(int *out);
void addOthers(int *out);
void prepareSquares();

#endif
