@echo off
rem Flotilla's command, on the Node in this folder.
setlocal
rem A bot that is started as `node bot.js` gets this Node, unless the computer has its own.
set "PATH=%PATH%;%~dp0node"
"%~dp0node\node.exe" "%~dp0app\dist\cli.js" %*
exit /b %errorlevel%
