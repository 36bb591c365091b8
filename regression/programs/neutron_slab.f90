!dir$ fixed
C     NEUTRONS DIFFUSE THROUGH A SLAB, IN FIXED FORM WITH COMMON BLOCKS.
      PROGRAM SLAB
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MX=400, MG=8)
      COMMON /MESH/ DX(MX), NX, NG
      COMMON /XSEC/ SIGA(MX,MG), SIGF(MX,MG), SCAT(MG,MG)
      COMMON /FLUX/ PHI(MX,MG), SRC(MX,MG), POWER(MX)
      NX = 360
      NG = 8
      DO 20 IG = 1, NG ! parallel
        DO 10 I = 1, NX ! parallel
          SIGA(I,IG) = 1.0D0 + 0.125D0*MOD(I+IG,4)
          SIGF(I,IG) = 0.25D0*MOD(I,3)
          PHI(I,IG) = 1.0D0
   10   CONTINUE
   20 CONTINUE
      DO 30 IG = 1, NG ! parallel
        DO 30 JG = 1, NG ! parallel
   30 SCAT(JG,IG) = 0.0625D0/(1 + IABS(IG-JG))
      DO 40 I = 1, NX ! parallel
        DX(I) = 0.5D0
   40 CONTINUE
      DO 50 ITER = 1, 5 ! sequential
        CALL SOURCE
        CALL SOLVE
   50 CONTINUE
      CALL EDIT(PEAK, NHOT)
      WRITE (6,'(F12.6,I6)') PEAK, NHOT
      END

      SUBROUTINE SOURCE
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MX=400, MG=8)
      COMMON /MESH/ DX(MX), NX, NG
      COMMON /XSEC/ SIGA(MX,MG), SIGF(MX,MG), SCAT(MG,MG)
      COMMON /FLUX/ PHI(MX,MG), SRC(MX,MG), POWER(MX)
      DO 30 I = 1, NX ! parallel: private(S)
        POWER(I) = DOT(NG, SIGF(I,1), MX, PHI(I,1), MX)
        DO 20 IG = 1, NG ! parallel: private(S)
          S = POWER(I)/NG
          DO 10 JG = 1, NG ! reduction: reduction(+ : S)
            IF (JG .EQ. IG) GO TO 10
            S = S + SCAT(JG,IG)*PHI(I,JG)
   10     CONTINUE
          SRC(I,IG) = S*DX(I)
   20   CONTINUE
   30 CONTINUE
      END

      SUBROUTINE SOLVE
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MX=400, MG=8)
      COMMON /MESH/ DX(MX), NX, NG
      COMMON /XSEC/ SIGA(MX,MG), SIGF(MX,MG), SCAT(MG,MG)
      COMMON /FLUX/ PHI(MX,MG), SRC(MX,MG), POWER(MX)
      DIMENSION D(MX)
      DO 20 IG = 1, NG ! parallel: private(D)
        DO 10 I = 1, NX ! parallel
          D(I) = 2.0D0 + SIGA(I,IG)*DX(I)
          PHI(I,IG) = SRC(I,IG)
   10   CONTINUE
        CALL TRIDAG(NX, D, PHI(1,IG))
   20 CONTINUE
      END

      SUBROUTINE TRIDAG(N, D, B)
      DOUBLE PRECISION D(*), B(*)
      DO 10 I = 2, N ! sequential
        D(I) = D(I) - 1.0D0/D(I-1)
        B(I) = B(I) + B(I-1)/D(I-1)
   10 CONTINUE
      B(N) = B(N)/D(N)
      DO 20 I = N-1, 1, -1 ! sequential
        B(I) = (B(I) + B(I+1))/D(I)
   20 CONTINUE
      END

      DOUBLE PRECISION FUNCTION DOT(N, X, INCX, Y, INCY)
      DOUBLE PRECISION X(*), Y(*), T
      T = 0.0D0
      DO 10 K = 0, N-1 ! reduction: reduction(+ : T)
        T = T + X(1+K*INCX)*Y(1+K*INCY)
   10 CONTINUE
      DOT = T
      END

      SUBROUTINE EDIT(PEAK, NHOT)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MX=400, MG=8)
      COMMON /MESH/ DX(MX), NX, NG
      COMMON /FLUX/ PHI(MX,MG), SRC(MX,MG), POWER(MX)
      PEAK = 0.0D0
      NHOT = 0
      DO 10 I = 1, NX ! reduction: reduction(max : PEAK) reduction(+ : NHOT)
        PEAK = DMAX1(PEAK, POWER(I))
        IF (POWER(I) .GT. 0.02D0) NHOT = NHOT + 1
   10 CONTINUE
      END
