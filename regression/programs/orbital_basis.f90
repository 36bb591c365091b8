! Orbitals in a finite basis are normalised, rotated and projected with array syntax and intrinsics.
module orbitals
  implicit none
  integer, parameter :: dp = kind(1d0)
contains
  subroutine normalise(c)
    real(dp), intent(inout) :: c(:, :)
    integer :: m
    do m = 1, size(c, 2) ! parallel
      c(:, m) = c(:, m) / sqrt(dot_product(c(:, m), c(:, m)))
    end do
  end subroutine

  subroutine orthogonalise(c)
    real(dp), intent(inout) :: c(:, :)
    integer :: m
    do m = 2, size(c, 2) ! sequential
      c(:, m) = c(:, m) - dot_product(c(:, m), c(:, m - 1)) * c(:, m - 1)
    end do
  end subroutine

  subroutine apply(h, c, hc)
    real(dp), intent(in) :: h(:, :), c(:, :)
    real(dp), intent(out) :: hc(:, :)
    integer :: m
    do m = 1, size(c, 2) ! parallel
      hc(:, m) = matmul(h, c(:, m))
    end do
  end subroutine

  function density(c, occupation) result(p)
    real(dp), intent(in) :: c(:, :), occupation(:)
    real(dp), allocatable :: p(:, :)
    integer :: mu, nu
    allocate (p(size(c, 1), size(c, 1)))
    do nu = 1, size(c, 1) ! parallel
      do mu = 1, size(c, 1) ! parallel
        p(mu, nu) = sum(occupation * c(mu, :) * c(nu, :))
      end do
    end do
  end function

  subroutine residuals(c, hc, worst, where_worst)
    real(dp), intent(in) :: c(:, :), hc(:, :)
    real(dp), intent(out) :: worst(:)
    integer, intent(out) :: where_worst(:)
    real(dp), allocatable :: r(:)
    integer :: m
    allocate (r(size(c, 1)))
    do m = 1, size(c, 2) ! parallel: private(r)
      r(:) = hc(:, m) - dot_product(c(:, m), hc(:, m)) * c(:, m)
      worst(m) = maxval(abs(r))
      where_worst(m) = maxloc(abs(r), 1)
    end do
  end subroutine

  integer function significant(p, cutoff) result(total)
    real(dp), intent(in) :: p(:, :), cutoff
    integer :: nu
    total = 0
    do nu = 1, size(p, 2) ! reduction: reduction(+ : total)
      total = total + count(abs(p(:, nu)) > cutoff)
    end do
  end function
end module

program orbital_basis
  use orbitals
  implicit none
  integer, parameter :: n = 48, states = 24
  real(dp), allocatable :: h(:, :), c(:, :), hc(:, :), p(:, :), worst(:), lengths(:)
  integer :: i, j, place(states)
  allocate (h(n, n), c(n, states), hc(n, states), worst(states), lengths(states))
  do j = 1, n ! parallel
    do i = 1, n ! parallel
      h(i, j) = 1.0_dp / (1 + abs(i - j))
    end do
  end do
  do j = 1, states ! parallel
    c(:, j) = [(1 + mod(i * j, 7), i = 1, n)]
  end do
  call normalise(c)
  call orthogonalise(c)
  call apply(h, c, hc)
  call residuals(c, hc, worst, place)
  do j = 1, states ! parallel
    lengths(j) = norm2(hc(:, j))
  end do
  p = density(c, lengths)
  print '(i0, 1x, i0, 1x, f0.6)', significant(p, 0.5_dp), sum(place), sum(worst)
end program
