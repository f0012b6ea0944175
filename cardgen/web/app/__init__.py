"""The editor as an application: started by a launcher, running once, and ending by itself."""
