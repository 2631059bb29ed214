export const VIDEO_NAME = /\.(mp4|mkv|mov|avi|webm|m4v|ts|mts|m2ts|mpe?g|flv|wmv|3gp)$/i;
