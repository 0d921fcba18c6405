#pragma once

void step(float *In, float *Out);
