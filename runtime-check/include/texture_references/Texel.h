// A channel descriptor in the driver's terms.
#ifndef TEXTURE_REFERENCES_TEXEL_H
#define TEXTURE_REFERENCES_TEXEL_H

#include "Driver.h"

TTIDY_BEGIN

struct Texel {
  CUarray_format Format;
  int Channels;
  size_t Bytes;

  bool isInteger() const {
    return Format != CU_AD_FORMAT_HALF && Format != CU_AD_FORMAT_FLOAT;
  }
  size_t channelBytes() const { return Bytes / static_cast<size_t>(Channels); }
};

inline cudaError_t describeTexel(const cudaChannelFormatDesc &Desc,
                                 Texel &Out) {
  static const struct {
    cudaChannelFormatKind Number;
    int Bits;
    CUarray_format Format;
  } Formats[] = {
      {cudaChannelFormatKindSigned, 8, CU_AD_FORMAT_SIGNED_INT8},
      {cudaChannelFormatKindSigned, 16, CU_AD_FORMAT_SIGNED_INT16},
      {cudaChannelFormatKindSigned, 32, CU_AD_FORMAT_SIGNED_INT32},
      {cudaChannelFormatKindUnsigned, 8, CU_AD_FORMAT_UNSIGNED_INT8},
      {cudaChannelFormatKindUnsigned, 16, CU_AD_FORMAT_UNSIGNED_INT16},
      {cudaChannelFormatKindUnsigned, 32, CU_AD_FORMAT_UNSIGNED_INT32},
      {cudaChannelFormatKindFloat, 16, CU_AD_FORMAT_HALF},
      {cudaChannelFormatKindFloat, 32, CU_AD_FORMAT_FLOAT},
  };
  const int Channels = Desc.w ? 4 : Desc.y ? 2 : 1;
  const int Bits[] = {Desc.x, Desc.y, Desc.z, Desc.w};
  for (int Channel = 0; Channel < 4; ++Channel)
    if (Bits[Channel] != (Channel < Channels ? Desc.x : 0))
      return cudaErrorInvalidChannelDescriptor;
  for (const auto &Known : Formats) {
    if (Known.Number == Desc.f && Known.Bits == Desc.x) {
      Out = {Known.Format, Channels,
             static_cast<size_t>(Channels * Desc.x / 8)};
      return cudaSuccess;
    }
  }
  return cudaErrorInvalidChannelDescriptor;
}

TTIDY_END

#endif // TEXTURE_REFERENCES_TEXEL_H
