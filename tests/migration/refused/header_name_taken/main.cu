texture<float> input; // refused: input: another file has the name
