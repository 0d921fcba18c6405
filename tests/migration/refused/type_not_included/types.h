typedef texture<float> Field;
