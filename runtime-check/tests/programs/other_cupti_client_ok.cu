// nvcc: -lcupti
// says: another CUPTI client
#include <cupti.h>
#include "view.cuh"

int main() {
  CUpti_SubscriberHandle subscriber;
  cuptiSubscribe(&subscriber, [](void *, CUpti_CallbackDomain, CUpti_CallbackId, const void *) {}, nullptr);
  float *out = zeros(64);
  smooth<<<1, 64>>>(viewOf(zeros(64), 64), out, 64);
  return first(out) != 1;
}
