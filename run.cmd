@echo off
rem Starts the game, or a task: run [test, check, build or bench] [arguments]. See tools\launch.py.
setlocal
for %%P in ("py -3" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11" "python") do (
    %%~P "%~dp0tools\supported.py" >nul 2>nul
    if not errorlevel 1 (
        set "PYTHON=%%~P"
        goto launch
    )
)
echo Sobremesa necesita un Python de 64 bits, de 3.11 a 3.15. Sobremesa needs a 64-bit Python, 3.11 to 3.15. 1>&2
set STATUS=1
goto failed
:launch
%PYTHON% "%~dp0tools\launch.py" %*
set STATUS=%errorlevel%
if %STATUS% equ 0 exit /b 0
:failed
rem A window that Explorer has opened would close before its message could be read.
if "%~1"=="" pause
exit /b %STATUS%
