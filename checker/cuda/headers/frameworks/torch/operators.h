// Written by scripts/list-torch-operators.
#pragma once

// clang-format off
#define __TT_FACTORY_FUNCTIONS(_Do) \
  _Do(bartlett_window) _Do(blackman_window) _Do(empty_permuted) \
  _Do(empty_strided) _Do(eye) _Do(fft_fftfreq) _Do(fft_rfftfreq) \
  _Do(from_file) _Do(hamming_window) _Do(hann_window) _Do(kaiser_window) \
  _Do(logspace) _Do(new_empty_strided) _Do(randint) _Do(randint_like) \
  _Do(randperm) _Do(range) _Do(scalar_tensor) _Do(tril_indices) \
  _Do(triu_indices)
#define __TT_FACTORY_METHODS(_Do) \
  _Do(new_empty_strided)
#define __TT_IN_PLACE_METHODS(_Do) \
  _Do(abs_) _Do(absolute_) _Do(acos_) _Do(acosh_) _Do(add_) _Do(addbmm_) \
  _Do(addcdiv_) _Do(addcmul_) _Do(addmm_) _Do(addmv_) _Do(addr_) _Do(arccos_) \
  _Do(arccosh_) _Do(arcsin_) _Do(arcsinh_) _Do(arctan2_) _Do(arctan_) \
  _Do(arctanh_) _Do(asin_) _Do(asinh_) _Do(atan2_) _Do(atan_) _Do(atanh_) \
  _Do(baddbmm_) _Do(bernoulli_) _Do(bitwise_and_) _Do(bitwise_left_shift_) \
  _Do(bitwise_not_) _Do(bitwise_or_) _Do(bitwise_right_shift_) \
  _Do(bitwise_xor_) _Do(cauchy_) _Do(ceil_) _Do(clamp_) _Do(clamp_max_) \
  _Do(clamp_min_) _Do(clip_) _Do(conj_physical_) _Do(copysign_) _Do(cos_) \
  _Do(cosh_) _Do(cumprod_) _Do(cumsum_) _Do(deg2rad_) _Do(digamma_) _Do(div_) \
  _Do(divide_) _Do(eq_) _Do(erf_) _Do(erfc_) _Do(erfinv_) _Do(exp2_) _Do(exp_) \
  _Do(expm1_) _Do(exponential_) _Do(fill_) _Do(fill_diagonal_) _Do(fix_) \
  _Do(float_power_) _Do(floor_) _Do(floor_divide_) _Do(fmod_) _Do(frac_) \
  _Do(gcd_) _Do(ge_) _Do(geometric_) _Do(greater_) _Do(greater_equal_) \
  _Do(gt_) _Do(heaviside_) _Do(hypot_) _Do(i0_) _Do(igamma_) _Do(igammac_) \
  _Do(index_add_) _Do(index_copy_) _Do(index_fill_) _Do(index_put_) \
  _Do(index_reduce_) _Do(lcm_) _Do(ldexp_) _Do(le_) _Do(lerp_) _Do(less_) \
  _Do(less_equal_) _Do(lgamma_) _Do(log10_) _Do(log1p_) _Do(log2_) _Do(log_) \
  _Do(log_normal_) _Do(logical_and_) _Do(logical_not_) _Do(logical_or_) \
  _Do(logical_xor_) _Do(logit_) _Do(lt_) _Do(masked_fill_) \
  _Do(masked_scatter_) _Do(mul_) _Do(multiply_) _Do(mvlgamma_) \
  _Do(nan_to_num_) _Do(ne_) _Do(neg_) _Do(negative_) _Do(nextafter_) \
  _Do(normal_) _Do(not_equal_) _Do(polygamma_) _Do(pow_) _Do(put_) \
  _Do(rad2deg_) _Do(random_) _Do(reciprocal_) _Do(relu_) _Do(remainder_) \
  _Do(renorm_) _Do(round_) _Do(rsqrt_) _Do(scatter_) _Do(scatter_add_) \
  _Do(scatter_reduce_) _Do(sgn_) _Do(sigmoid_) _Do(sign_) _Do(sin_) _Do(sinc_) \
  _Do(sinh_) _Do(sqrt_) _Do(square_) _Do(sub_) _Do(subtract_) _Do(tan_) \
  _Do(tanh_) _Do(tril_) _Do(triu_) _Do(true_divide_) _Do(trunc_) _Do(uniform_) \
  _Do(xlogy_)
#define __TT_OUT_FUNCTIONS(_Do) \
  _Do(abs_out) _Do(absolute_out) _Do(acos_out) _Do(acosh_out) \
  _Do(adaptive_avg_pool2d_out) _Do(adaptive_avg_pool3d_out) _Do(add_out) \
  _Do(addbmm_out) _Do(addcdiv_out) _Do(addcmul_out) _Do(addmm_out) \
  _Do(addmv_out) _Do(addr_out) _Do(affine_grid_generator_out) _Do(all_out) \
  _Do(amax_out) _Do(amin_out) _Do(angle_out) _Do(any_out) _Do(arange_out) \
  _Do(arccos_out) _Do(arccosh_out) _Do(arcsin_out) _Do(arcsinh_out) \
  _Do(arctan2_out) _Do(arctan_out) _Do(arctanh_out) _Do(argmax_out) \
  _Do(argmin_out) _Do(argsort_out) _Do(as_strided_scatter_out) _Do(asin_out) \
  _Do(asinh_out) _Do(atan2_out) _Do(atan_out) _Do(atanh_out) \
  _Do(avg_pool2d_out) _Do(avg_pool3d_out) _Do(baddbmm_out) \
  _Do(bartlett_window_out) _Do(batch_norm_elemt_out) _Do(bernoulli_out) \
  _Do(binary_cross_entropy_out) _Do(binary_cross_entropy_with_logits_out) \
  _Do(bincount_out) _Do(binomial_out) _Do(bitwise_and_out) \
  _Do(bitwise_left_shift_out) _Do(bitwise_not_out) _Do(bitwise_or_out) \
  _Do(bitwise_right_shift_out) _Do(bitwise_xor_out) _Do(blackman_window_out) \
  _Do(block_diag_out) _Do(bmm_out) _Do(bucketize_out) _Do(cat_out) \
  _Do(cauchy_out) _Do(ceil_out) _Do(celu_out) _Do(chain_matmul_out) \
  _Do(channel_shuffle_out) _Do(cholesky_inverse_out) _Do(cholesky_out) \
  _Do(cholesky_solve_out) _Do(clamp_max_out) _Do(clamp_min_out) _Do(clamp_out) \
  _Do(clip_out) _Do(clone_out) _Do(col2im_out) _Do(column_stack_out) \
  _Do(complex_out) _Do(concat_out) _Do(concatenate_out) \
  _Do(constant_pad_nd_out) _Do(conv_depthwise3d_out) _Do(conv_tbc_out) \
  _Do(convolution_out) _Do(convolution_overrideable_out) _Do(copy_out) \
  _Do(copysign_out) _Do(cos_out) _Do(cosh_out) _Do(count_nonzero_out) \
  _Do(cross_out) _Do(cumprod_out) _Do(cumsum_out) _Do(deg2rad_out) \
  _Do(diag_embed_out) _Do(diag_out) _Do(diagonal_scatter_out) _Do(diff_out) \
  _Do(digamma_out) _Do(dist_out) _Do(div_out) _Do(divide_out) _Do(dot_out) \
  _Do(dstack_out) _Do(elu_out) _Do(embedding_out) _Do(embedding_renorm_out) \
  _Do(empty_like_out) _Do(empty_out) _Do(empty_permuted_out) \
  _Do(empty_strided_out) _Do(eq_out) _Do(erf_out) _Do(erfc_out) \
  _Do(erfinv_out) _Do(exp2_out) _Do(exp_out) _Do(expm1_out) \
  _Do(exponential_out) _Do(eye_out) _Do(fft_fft2_out) _Do(fft_fft_out) \
  _Do(fft_fftfreq_out) _Do(fft_fftn_out) _Do(fft_hfft2_out) _Do(fft_hfft_out) \
  _Do(fft_hfftn_out) _Do(fft_ifft2_out) _Do(fft_ifft_out) _Do(fft_ifftn_out) \
  _Do(fft_ihfft2_out) _Do(fft_ihfft_out) _Do(fft_ihfftn_out) \
  _Do(fft_irfft2_out) _Do(fft_irfft_out) _Do(fft_irfftn_out) \
  _Do(fft_rfft2_out) _Do(fft_rfft_out) _Do(fft_rfftfreq_out) \
  _Do(fft_rfftn_out) _Do(fill_out) _Do(fix_out) _Do(flip_out) \
  _Do(float_power_out) _Do(floor_divide_out) _Do(floor_out) _Do(fmax_out) \
  _Do(fmin_out) _Do(fmod_out) _Do(frac_out) _Do(frobenius_norm_out) \
  _Do(from_file_out) _Do(full_like_out) _Do(full_out) _Do(gather_out) \
  _Do(gcd_out) _Do(ge_out) _Do(gelu_out) _Do(geometric_out) _Do(ger_out) \
  _Do(glu_jvp_out) _Do(glu_out) _Do(greater_equal_out) _Do(greater_out) \
  _Do(grid_sampler_2d_out) _Do(grid_sampler_3d_out) _Do(gt_out) \
  _Do(hamming_window_out) _Do(hann_window_out) _Do(hardshrink_out) \
  _Do(hardsigmoid_out) _Do(hardswish_out) _Do(hardtanh_out) _Do(heaviside_out) \
  _Do(histc_out) _Do(hspmm_out) _Do(hstack_out) _Do(huber_loss_out) \
  _Do(hypot_out) _Do(i0_out) _Do(igamma_out) _Do(igammac_out) _Do(im2col_out) \
  _Do(index_add_out) _Do(index_fill_out) _Do(index_out) _Do(index_put_out) \
  _Do(index_reduce_out) _Do(index_select_out) _Do(inner_out) _Do(int_repr_out) \
  _Do(inverse_out) _Do(isin_out) _Do(isinf_out) _Do(isnan_out) \
  _Do(isneginf_out) _Do(isposinf_out) _Do(kaiser_window_out) _Do(kron_out) \
  _Do(lcm_out) _Do(ldexp_out) _Do(le_out) _Do(leaky_relu_out) _Do(lerp_out) \
  _Do(less_equal_out) _Do(less_out) _Do(lgamma_out) _Do(linalg_cholesky_out) \
  _Do(linalg_cond_out) _Do(linalg_cross_out) _Do(linalg_det_out) \
  _Do(linalg_eigvals_out) _Do(linalg_eigvalsh_out) \
  _Do(linalg_householder_product_out) _Do(linalg_inv_out) \
  _Do(linalg_ldl_solve_out) _Do(linalg_lu_solve_out) _Do(linalg_matmul_out) \
  _Do(linalg_matrix_exp_out) _Do(linalg_matrix_norm_out) \
  _Do(linalg_matrix_power_out) _Do(linalg_matrix_rank_out) \
  _Do(linalg_multi_dot_out) _Do(linalg_norm_out) _Do(linalg_pinv_out) \
  _Do(linalg_solve_out) _Do(linalg_solve_triangular_out) \
  _Do(linalg_svdvals_out) _Do(linalg_tensorinv_out) \
  _Do(linalg_tensorsolve_out) _Do(linalg_vecdot_out) \
  _Do(linalg_vector_norm_out) _Do(linear_out) _Do(linspace_out) _Do(log10_out) \
  _Do(log1p_out) _Do(log2_out) _Do(log_normal_out) _Do(log_out) \
  _Do(log_sigmoid_out) _Do(log_softmax_out) _Do(logaddexp2_out) \
  _Do(logaddexp_out) _Do(logcumsumexp_out) _Do(logical_and_out) \
  _Do(logical_not_out) _Do(logical_or_out) _Do(logical_xor_out) _Do(logit_out) \
  _Do(logspace_out) _Do(logsumexp_out) _Do(lt_out) _Do(lu_solve_out) \
  _Do(masked_fill_out) _Do(masked_scatter_out) _Do(masked_select_out) \
  _Do(matmul_out) _Do(matrix_power_out) _Do(max_unpool2d_out) \
  _Do(max_unpool3d_out) _Do(maximum_out) _Do(mean_out) _Do(minimum_out) \
  _Do(mish_out) _Do(mm_out) _Do(mse_loss_out) _Do(msort_out) _Do(mul_out) \
  _Do(multi_margin_loss_out) _Do(multilabel_margin_loss_out) \
  _Do(multinomial_out) _Do(multiply_out) _Do(mv_out) _Do(mvlgamma_out) \
  _Do(nan_to_num_out) _Do(nanmean_out) _Do(nanquantile_out) _Do(nansum_out) \
  _Do(ne_out) _Do(neg_out) _Do(negative_out) _Do(new_empty_out) \
  _Do(new_empty_strided_out) _Do(new_full_out) _Do(new_ones_out) \
  _Do(new_zeros_out) _Do(nextafter_out) _Do(nll_loss2d_out) _Do(nll_loss_out) \
  _Do(nonzero_out) _Do(nonzero_static_out) _Do(norm_out) _Do(normal_out) \
  _Do(not_equal_out) _Do(nuclear_norm_out) _Do(ones_like_out) _Do(ones_out) \
  _Do(orgqr_out) _Do(ormqr_out) _Do(outer_out) _Do(pixel_shuffle_out) \
  _Do(pixel_unshuffle_out) _Do(poisson_out) _Do(polar_out) _Do(polygamma_out) \
  _Do(pow_out) _Do(prod_out) _Do(put_out) _Do(quantile_out) _Do(rad2deg_out) \
  _Do(rand_like_out) _Do(rand_out) _Do(randint_like_out) _Do(randint_out) \
  _Do(randn_like_out) _Do(randn_out) _Do(random_out) _Do(randperm_out) \
  _Do(range_out) _Do(reciprocal_out) _Do(reflection_pad1d_out) \
  _Do(reflection_pad2d_out) _Do(reflection_pad3d_out) _Do(relu_out) \
  _Do(remainder_out) _Do(renorm_out) _Do(repeat_interleave_out) \
  _Do(repeat_out) _Do(replication_pad1d_out) _Do(replication_pad2d_out) \
  _Do(replication_pad3d_out) _Do(resize_as_out) _Do(resize_out) _Do(roll_out) \
  _Do(rot90_out) _Do(round_out) _Do(row_stack_out) _Do(rrelu_with_noise_out) \
  _Do(rsqrt_out) _Do(rsub_out) _Do(scalar_tensor_out) _Do(scatter_add_out) \
  _Do(scatter_out) _Do(scatter_reduce_out) _Do(searchsorted_out) \
  _Do(segment_reduce_out) _Do(select_scatter_out) _Do(set_out) _Do(sgn_out) \
  _Do(sigmoid_out) _Do(sign_out) _Do(signbit_out) _Do(silu_out) _Do(sin_out) \
  _Do(sinc_out) _Do(sinh_out) _Do(slice_scatter_out) _Do(smooth_l1_loss_out) \
  _Do(soft_margin_loss_out) _Do(softmax_out) _Do(softplus_out) \
  _Do(softshrink_out) _Do(special_airy_ai_out) _Do(special_bessel_j0_out) \
  _Do(special_bessel_j1_out) _Do(special_bessel_y0_out) \
  _Do(special_bessel_y1_out) _Do(special_chebyshev_polynomial_t_out) \
  _Do(special_chebyshev_polynomial_u_out) \
  _Do(special_chebyshev_polynomial_v_out) \
  _Do(special_chebyshev_polynomial_w_out) _Do(special_digamma_out) \
  _Do(special_entr_out) _Do(special_erf_out) _Do(special_erfc_out) \
  _Do(special_erfcx_out) _Do(special_erfinv_out) _Do(special_exp2_out) \
  _Do(special_expit_out) _Do(special_expm1_out) _Do(special_gammainc_out) \
  _Do(special_gammaincc_out) _Do(special_gammaln_out) \
  _Do(special_hermite_polynomial_h_out) _Do(special_hermite_polynomial_he_out) \
  _Do(special_i0_out) _Do(special_i0e_out) _Do(special_i1_out) \
  _Do(special_i1e_out) _Do(special_laguerre_polynomial_l_out) \
  _Do(special_legendre_polynomial_p_out) _Do(special_log1p_out) \
  _Do(special_log_ndtr_out) _Do(special_logit_out) _Do(special_logsumexp_out) \
  _Do(special_modified_bessel_i0_out) _Do(special_modified_bessel_i1_out) \
  _Do(special_modified_bessel_k0_out) _Do(special_modified_bessel_k1_out) \
  _Do(special_multigammaln_out) _Do(special_ndtr_out) _Do(special_ndtri_out) \
  _Do(special_polygamma_out) _Do(special_psi_out) _Do(special_round_out) \
  _Do(special_scaled_modified_bessel_k0_out) \
  _Do(special_scaled_modified_bessel_k1_out) \
  _Do(special_shifted_chebyshev_polynomial_t_out) \
  _Do(special_shifted_chebyshev_polynomial_u_out) \
  _Do(special_shifted_chebyshev_polynomial_v_out) \
  _Do(special_shifted_chebyshev_polynomial_w_out) _Do(special_sinc_out) \
  _Do(special_spherical_bessel_j0_out) _Do(special_xlog1py_out) \
  _Do(special_xlogy_out) _Do(special_zeta_out) _Do(sqrt_out) _Do(square_out) \
  _Do(sspaddmm_out) _Do(stack_out) _Do(std_out) _Do(sub_out) _Do(subtract_out) \
  _Do(sum_out) _Do(take_along_dim_out) _Do(take_out) _Do(tan_out) \
  _Do(tanh_out) _Do(tensordot_out) _Do(threshold_out) _Do(trace_out) \
  _Do(tril_indices_out) _Do(tril_out) _Do(triu_indices_out) _Do(triu_out) \
  _Do(true_divide_out) _Do(trunc_out) _Do(uniform_out) \
  _Do(upsample_bicubic2d_out) _Do(upsample_bilinear2d_out) \
  _Do(upsample_linear1d_out) _Do(upsample_nearest1d_out) \
  _Do(upsample_nearest2d_out) _Do(upsample_nearest3d_out) \
  _Do(upsample_trilinear3d_out) _Do(var_out) _Do(vdot_out) _Do(vstack_out) \
  _Do(where_out) _Do(xlogy_out) _Do(zero_out) _Do(zeros_like_out) \
  _Do(zeros_out)
#define __TT_PAIR_FUNCTIONS(_Do) \
  _Do(adaptive_max_pool1d) _Do(adaptive_max_pool2d) _Do(adaptive_max_pool3d) \
  _Do(aminmax) _Do(batch_norm_gather_stats) \
  _Do(batch_norm_gather_stats_with_counts) _Do(batch_norm_stats) \
  _Do(batch_norm_update_stats) _Do(choose_qparams_optimized) _Do(cummax) \
  _Do(cummin) _Do(fractional_max_pool2d) _Do(fractional_max_pool3d) _Do(frexp) \
  _Do(geqrf) _Do(gru) _Do(histogram) _Do(kthvalue) _Do(linalg_cholesky_ex) \
  _Do(linalg_eig) _Do(linalg_eigh) _Do(linalg_inv_ex) _Do(linalg_ldl_factor) \
  _Do(linalg_lu_factor) _Do(linalg_qr) _Do(linalg_slogdet) \
  _Do(linalg_solve_ex) _Do(log_sigmoid_forward) _Do(lstm_cell) \
  _Do(max_pool1d_with_indices) _Do(max_pool2d_with_indices) \
  _Do(max_pool3d_with_indices) _Do(mode) _Do(multilabel_margin_loss_forward) \
  _Do(nll_loss2d_forward) _Do(nll_loss_forward) _Do(qr) _Do(rnn_relu) \
  _Do(rnn_tanh) _Do(slogdet) _Do(sort) _Do(std_mean) _Do(topk) \
  _Do(triangular_solve) _Do(var_mean)
#define __TT_PAIR_METHODS(_Do) \
  _Do(aminmax) _Do(cummax) _Do(cummin) _Do(frexp) _Do(geqrf) _Do(histogram) \
  _Do(kthvalue) _Do(mode) _Do(qr) _Do(slogdet) _Do(sort) _Do(topk) \
  _Do(triangular_solve)
#define __TT_RESULT_FUNCTIONS(_Do) \
  _Do(abs) _Do(absolute) _Do(acos) _Do(acosh) _Do(adaptive_avg_pool1d) \
  _Do(adaptive_avg_pool2d) _Do(adaptive_avg_pool3d) _Do(add) _Do(addbmm) \
  _Do(addcdiv) _Do(addcmul) _Do(addmm) _Do(addmv) _Do(addr) \
  _Do(affine_grid_generator) _Do(all) _Do(amax) _Do(amin) _Do(angle) _Do(any) \
  _Do(arccos) _Do(arccosh) _Do(arcsin) _Do(arcsinh) _Do(arctan) _Do(arctan2) \
  _Do(arctanh) _Do(argmax) _Do(argmin) _Do(argsort) _Do(argwhere) \
  _Do(as_strided_scatter) _Do(asin) _Do(asinh) _Do(atan) _Do(atan2) _Do(atanh) \
  _Do(avg_pool1d) _Do(avg_pool2d) _Do(avg_pool3d) _Do(baddbmm) _Do(batch_norm) \
  _Do(batch_norm_elemt) _Do(bernoulli) _Do(bilinear) _Do(binary_cross_entropy) \
  _Do(binary_cross_entropy_with_logits) _Do(bincount) _Do(binomial) \
  _Do(bitwise_and) _Do(bitwise_left_shift) _Do(bitwise_not) _Do(bitwise_or) \
  _Do(bitwise_right_shift) _Do(bitwise_xor) _Do(block_diag) _Do(bmm) \
  _Do(bucketize) _Do(cauchy) _Do(cdist) _Do(ceil) _Do(celu) _Do(chain_matmul) \
  _Do(chalf) _Do(channel_shuffle) _Do(cholesky) _Do(cholesky_inverse) \
  _Do(cholesky_solve) _Do(clamp) _Do(clamp_max) _Do(clamp_min) _Do(clip) \
  _Do(col2im) _Do(column_stack) _Do(combinations) _Do(complex) _Do(concat) \
  _Do(concatenate) _Do(constant_pad_nd) _Do(conv1d) _Do(conv2d) _Do(conv3d) \
  _Do(conv_depthwise3d) _Do(conv_tbc) _Do(conv_transpose1d) \
  _Do(conv_transpose2d) _Do(conv_transpose3d) _Do(convolution) \
  _Do(convolution_overrideable) _Do(copy) _Do(copysign) _Do(corrcoef) _Do(cos) \
  _Do(cosh) _Do(cosine_embedding_loss) _Do(cosine_similarity) \
  _Do(count_nonzero) _Do(cov) _Do(cross) _Do(cross_entropy_loss) _Do(ctc_loss) \
  _Do(cumprod) _Do(cumsum) _Do(cumulative_trapezoid) _Do(deg2rad) _Do(det) \
  _Do(diag) _Do(diag_embed) _Do(diagflat) _Do(diagonal_scatter) _Do(diff) \
  _Do(digamma) _Do(dist) _Do(div) _Do(divide) _Do(dot) _Do(dstack) _Do(elu) \
  _Do(embedding) _Do(embedding_renorm) _Do(eq) _Do(erf) _Do(erfc) _Do(erfinv) \
  _Do(exp) _Do(exp2) _Do(expm1) _Do(exponential) _Do(fft_fft) _Do(fft_fft2) \
  _Do(fft_fftn) _Do(fft_fftshift) _Do(fft_hfft) _Do(fft_hfft2) _Do(fft_hfftn) \
  _Do(fft_ifft) _Do(fft_ifft2) _Do(fft_ifftn) _Do(fft_ifftshift) \
  _Do(fft_ihfft) _Do(fft_ihfft2) _Do(fft_ihfftn) _Do(fft_irfft) \
  _Do(fft_irfft2) _Do(fft_irfftn) _Do(fft_rfft) _Do(fft_rfft2) _Do(fft_rfftn) \
  _Do(fill) _Do(fix) _Do(flatten_dense_tensors) _Do(flip) _Do(fliplr) \
  _Do(flipud) _Do(float_power) _Do(floor) _Do(floor_divide) _Do(fmax) \
  _Do(fmin) _Do(fmod) _Do(frac) _Do(frobenius_norm) _Do(gather) _Do(gcd) \
  _Do(ge) _Do(gelu) _Do(geometric) _Do(ger) _Do(glu) _Do(glu_jvp) _Do(greater) \
  _Do(greater_equal) _Do(grid_sampler) _Do(grid_sampler_2d) \
  _Do(grid_sampler_3d) _Do(group_norm) _Do(gru_cell) _Do(gt) _Do(hardshrink) \
  _Do(hardsigmoid) _Do(hardswish) _Do(hardtanh) _Do(heaviside) \
  _Do(hinge_embedding_loss) _Do(histc) _Do(hspmm) _Do(hstack) _Do(huber_loss) \
  _Do(hypot) _Do(i0) _Do(igamma) _Do(igammac) _Do(im2col) _Do(index_add) \
  _Do(index_fill) _Do(index_put) _Do(index_reduce) _Do(index_select) \
  _Do(inner) _Do(instance_norm) _Do(int_repr) _Do(inverse) _Do(isclose) \
  _Do(isfinite) _Do(isin) _Do(isinf) _Do(isnan) _Do(isneginf) _Do(isposinf) \
  _Do(isreal) _Do(istft) _Do(kl_div) _Do(kron) _Do(l1_loss) _Do(layer_norm) \
  _Do(lcm) _Do(ldexp) _Do(le) _Do(leaky_relu) _Do(lerp) _Do(less) \
  _Do(less_equal) _Do(lgamma) _Do(linalg_cholesky) _Do(linalg_cond) \
  _Do(linalg_cross) _Do(linalg_det) _Do(linalg_eigvals) _Do(linalg_eigvalsh) \
  _Do(linalg_householder_product) _Do(linalg_inv) _Do(linalg_ldl_solve) \
  _Do(linalg_lu_solve) _Do(linalg_matmul) _Do(linalg_matrix_exp) \
  _Do(linalg_matrix_norm) _Do(linalg_matrix_power) _Do(linalg_matrix_rank) \
  _Do(linalg_multi_dot) _Do(linalg_norm) _Do(linalg_pinv) _Do(linalg_solve) \
  _Do(linalg_solve_triangular) _Do(linalg_svdvals) _Do(linalg_tensorinv) \
  _Do(linalg_tensorsolve) _Do(linalg_vander) _Do(linalg_vecdot) \
  _Do(linalg_vector_norm) _Do(linear) _Do(log) _Do(log10) _Do(log1p) _Do(log2) \
  _Do(log_normal) _Do(log_sigmoid) _Do(log_softmax) _Do(logaddexp) \
  _Do(logaddexp2) _Do(logcumsumexp) _Do(logdet) _Do(logical_and) \
  _Do(logical_not) _Do(logical_or) _Do(logical_xor) _Do(logit) _Do(logsumexp) \
  _Do(lt) _Do(lu_solve) _Do(margin_ranking_loss) _Do(masked_fill) \
  _Do(masked_scatter) _Do(masked_select) _Do(matmul) _Do(matrix_exp) \
  _Do(matrix_power) _Do(max_pool1d) _Do(max_pool2d) _Do(max_pool3d) \
  _Do(max_unpool2d) _Do(max_unpool3d) _Do(maximum) _Do(mean) _Do(minimum) \
  _Do(mish) _Do(mm) _Do(mse_loss) _Do(msort) _Do(mul) _Do(multi_margin_loss) \
  _Do(multilabel_margin_loss) _Do(multinomial) _Do(multiply) _Do(mv) \
  _Do(mvlgamma) _Do(nan_to_num) _Do(nanmean) _Do(nanquantile) _Do(nansum) \
  _Do(ne) _Do(neg) _Do(negative) _Do(nextafter) _Do(nll_loss) _Do(nll_loss2d) \
  _Do(nll_loss_nd) _Do(nonzero) _Do(nonzero_static) _Do(norm) \
  _Do(norm_except_dim) _Do(normal_functional) _Do(not_equal) _Do(nuclear_norm) \
  _Do(one_hot) _Do(orgqr) _Do(ormqr) _Do(outer) _Do(pad) _Do(pad_sequence) \
  _Do(pairwise_distance) _Do(pdist) _Do(pinverse) _Do(pixel_shuffle) \
  _Do(pixel_unshuffle) _Do(poisson) _Do(poisson_nll_loss) _Do(polar) \
  _Do(polygamma) _Do(pow) _Do(prelu) _Do(prod) _Do(put) _Do(quantile) \
  _Do(rad2deg) _Do(random) _Do(reciprocal) _Do(reflection_pad1d) \
  _Do(reflection_pad2d) _Do(reflection_pad3d) _Do(relu) _Do(relu6) \
  _Do(remainder) _Do(renorm) _Do(repeat) _Do(repeat_interleave) \
  _Do(replication_pad1d) _Do(replication_pad2d) _Do(replication_pad3d) \
  _Do(resize) _Do(resize_as) _Do(rms_norm) _Do(rnn_relu_cell) \
  _Do(rnn_tanh_cell) _Do(roll) _Do(rot90) _Do(round) _Do(row_stack) _Do(rrelu) \
  _Do(rrelu_with_noise) _Do(rsqrt) _Do(rsub) _Do(scaled_dot_product_attention) \
  _Do(scatter) _Do(scatter_add) _Do(scatter_reduce) _Do(searchsorted) \
  _Do(segment_reduce) _Do(select_scatter) _Do(selu) _Do(set) _Do(sgn) \
  _Do(sigmoid) _Do(sign) _Do(signbit) _Do(silu) _Do(sin) _Do(sinc) _Do(sinh) \
  _Do(slice_scatter) _Do(smm) _Do(smooth_l1_loss) _Do(soft_margin_loss) \
  _Do(softmax) _Do(softplus) _Do(softshrink) _Do(special_airy_ai) \
  _Do(special_bessel_j0) _Do(special_bessel_j1) _Do(special_bessel_y0) \
  _Do(special_bessel_y1) _Do(special_chebyshev_polynomial_t) \
  _Do(special_chebyshev_polynomial_u) _Do(special_chebyshev_polynomial_v) \
  _Do(special_chebyshev_polynomial_w) _Do(special_digamma) _Do(special_entr) \
  _Do(special_erf) _Do(special_erfc) _Do(special_erfcx) _Do(special_erfinv) \
  _Do(special_exp2) _Do(special_expit) _Do(special_expm1) \
  _Do(special_gammainc) _Do(special_gammaincc) _Do(special_gammaln) \
  _Do(special_hermite_polynomial_h) _Do(special_hermite_polynomial_he) \
  _Do(special_i0) _Do(special_i0e) _Do(special_i1) _Do(special_i1e) \
  _Do(special_laguerre_polynomial_l) _Do(special_legendre_polynomial_p) \
  _Do(special_log1p) _Do(special_log_ndtr) _Do(special_log_softmax) \
  _Do(special_logit) _Do(special_logsumexp) _Do(special_modified_bessel_i0) \
  _Do(special_modified_bessel_i1) _Do(special_modified_bessel_k0) \
  _Do(special_modified_bessel_k1) _Do(special_multigammaln) _Do(special_ndtr) \
  _Do(special_ndtri) _Do(special_polygamma) _Do(special_psi) \
  _Do(special_round) _Do(special_scaled_modified_bessel_k0) \
  _Do(special_scaled_modified_bessel_k1) \
  _Do(special_shifted_chebyshev_polynomial_t) \
  _Do(special_shifted_chebyshev_polynomial_u) \
  _Do(special_shifted_chebyshev_polynomial_v) \
  _Do(special_shifted_chebyshev_polynomial_w) _Do(special_sinc) \
  _Do(special_softmax) _Do(special_spherical_bessel_j0) _Do(special_xlog1py) \
  _Do(special_xlogy) _Do(special_zeta) _Do(sqrt) _Do(square) _Do(sspaddmm) \
  _Do(std) _Do(stft) _Do(sub) _Do(subtract) _Do(sum) _Do(take) \
  _Do(take_along_dim) _Do(tan) _Do(tanh) _Do(tensordot) _Do(threshold) \
  _Do(tile) _Do(trace) _Do(trapezoid) _Do(trapz) _Do(tril) \
  _Do(triplet_margin_loss) _Do(triu) _Do(true_divide) _Do(trunc) _Do(uniform) \
  _Do(upsample_bicubic2d) _Do(upsample_bilinear2d) _Do(upsample_linear1d) \
  _Do(upsample_nearest1d) _Do(upsample_nearest2d) _Do(upsample_nearest3d) \
  _Do(upsample_trilinear3d) _Do(vander) _Do(var) _Do(vdot) _Do(vstack) \
  _Do(xlogy) _Do(zero)
#define __TT_RESULT_METHODS(_Do) \
  _Do(abs) _Do(absolute) _Do(acos) _Do(acosh) _Do(add) _Do(addbmm) \
  _Do(addcdiv) _Do(addcmul) _Do(addmm) _Do(addmv) _Do(addr) _Do(all) _Do(amax) \
  _Do(amin) _Do(angle) _Do(any) _Do(arccos) _Do(arccosh) _Do(arcsin) \
  _Do(arcsinh) _Do(arctan) _Do(arctan2) _Do(arctanh) _Do(argmax) _Do(argmin) \
  _Do(argsort) _Do(argwhere) _Do(as_strided_scatter) _Do(asin) _Do(asinh) \
  _Do(atan) _Do(atan2) _Do(atanh) _Do(baddbmm) _Do(bernoulli) _Do(bincount) \
  _Do(bitwise_and) _Do(bitwise_left_shift) _Do(bitwise_not) _Do(bitwise_or) \
  _Do(bitwise_right_shift) _Do(bitwise_xor) _Do(bmm) _Do(ceil) _Do(chalf) \
  _Do(cholesky) _Do(cholesky_inverse) _Do(cholesky_solve) _Do(clamp) \
  _Do(clamp_max) _Do(clamp_min) _Do(clip) _Do(copysign) _Do(corrcoef) _Do(cos) \
  _Do(cosh) _Do(count_nonzero) _Do(cov) _Do(cross) _Do(cumprod) _Do(cumsum) \
  _Do(deg2rad) _Do(det) _Do(diag) _Do(diag_embed) _Do(diagflat) \
  _Do(diagonal_scatter) _Do(diff) _Do(digamma) _Do(dist) _Do(div) _Do(divide) \
  _Do(dot) _Do(eq) _Do(erf) _Do(erfc) _Do(erfinv) _Do(exp) _Do(exp2) \
  _Do(expm1) _Do(fix) _Do(flip) _Do(fliplr) _Do(flipud) _Do(float_power) \
  _Do(floor) _Do(floor_divide) _Do(fmax) _Do(fmin) _Do(fmod) _Do(frac) \
  _Do(gather) _Do(gcd) _Do(ge) _Do(ger) _Do(greater) _Do(greater_equal) \
  _Do(gt) _Do(hardshrink) _Do(heaviside) _Do(histc) _Do(hypot) _Do(i0) \
  _Do(igamma) _Do(igammac) _Do(index_add) _Do(index_fill) _Do(index_put) \
  _Do(index_reduce) _Do(index_select) _Do(inner) _Do(int_repr) _Do(inverse) \
  _Do(isclose) _Do(isfinite) _Do(isinf) _Do(isnan) _Do(isneginf) _Do(isposinf) \
  _Do(isreal) _Do(istft) _Do(kron) _Do(lcm) _Do(ldexp) _Do(le) _Do(lerp) \
  _Do(less) _Do(less_equal) _Do(lgamma) _Do(log) _Do(log10) _Do(log1p) \
  _Do(log2) _Do(log_softmax) _Do(logaddexp) _Do(logaddexp2) _Do(logcumsumexp) \
  _Do(logdet) _Do(logical_and) _Do(logical_not) _Do(logical_or) \
  _Do(logical_xor) _Do(logit) _Do(logsumexp) _Do(lt) _Do(lu_solve) \
  _Do(masked_fill) _Do(masked_scatter) _Do(masked_select) _Do(matmul) \
  _Do(matrix_exp) _Do(matrix_power) _Do(maximum) _Do(mean) _Do(minimum) \
  _Do(mm) _Do(msort) _Do(mul) _Do(multinomial) _Do(multiply) _Do(mv) \
  _Do(mvlgamma) _Do(nan_to_num) _Do(nanmean) _Do(nanquantile) _Do(nansum) \
  _Do(ne) _Do(neg) _Do(negative) _Do(nextafter) _Do(nonzero) \
  _Do(nonzero_static) _Do(norm) _Do(not_equal) _Do(orgqr) _Do(ormqr) \
  _Do(outer) _Do(pinverse) _Do(polygamma) _Do(pow) _Do(prelu) _Do(prod) \
  _Do(put) _Do(quantile) _Do(rad2deg) _Do(reciprocal) _Do(relu) _Do(remainder) \
  _Do(renorm) _Do(repeat) _Do(repeat_interleave) _Do(roll) _Do(rot90) \
  _Do(round) _Do(rsqrt) _Do(scatter) _Do(scatter_add) _Do(scatter_reduce) \
  _Do(select_scatter) _Do(sgn) _Do(sigmoid) _Do(sign) _Do(signbit) _Do(sin) \
  _Do(sinc) _Do(sinh) _Do(slice_scatter) _Do(smm) _Do(softmax) _Do(sqrt) \
  _Do(square) _Do(sspaddmm) _Do(std) _Do(stft) _Do(sub) _Do(subtract) _Do(sum) \
  _Do(take) _Do(take_along_dim) _Do(tan) _Do(tanh) _Do(tile) _Do(trace) \
  _Do(tril) _Do(triu) _Do(true_divide) _Do(trunc) _Do(var) _Do(vdot) \
  _Do(xlogy)
