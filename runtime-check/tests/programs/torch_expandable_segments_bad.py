# needs: torch
# env: PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
from extension import ramp, smooth, torch, view

out, kept = ramp(), ramp()
smooth(view(kept), out)
smooth(view(kept + 1), out)  # expect: texture-lifetime
torch.cuda.synchronize()
