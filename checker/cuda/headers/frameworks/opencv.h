// OpenCV's matrices. Every <opencv2/...> leads here.
#pragma once
#pragma clang system_header

#include "common.h"

#include "opencv/values.h"
#include "opencv/host.h"
#include "opencv/device.h"
#include "opencv/functions.h"
#include "opencv/cudev.h"
